package dev.cqlvet.analysis.model;

import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Context;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.semantics.typed.Parameter;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One statement in one event of the Java code: declared, prepared or sent, alone or in a batch.
 *
 * @param written its text and verdict
 * @param statement the driver's object, with its bindings and settings; never a batch
 * @param event what happens to it, or to its batch
 * @param trace the method from which the event is reached
 * @param member how it got into a driver's batch
 */
public record JavaUse(
    Written written,
    Statement statement,
    Event event,
    Trace trace,
    Optional<Statement.Member> member) {

  public Optional<Event.Execution> execution() {
    return event instanceof Event.Execution execution ? Optional.of(execution) : Optional.empty();
  }

  /** How control gets here, with the branches and loops under which it joined its batch. */
  public Context context() {
    Context outer = event.context();
    When all = new When(outer.guards(), outer.loops());
    When when = member.map(added -> all.and(added.when())).orElse(all);
    return new Context(when.guards(), when.loops(), outer.retries(), outer.calls());
  }

  /** Whether the values are sent with the text, so that the driver does not know their markers. */
  public boolean isSimple() {
    return statement.form() == Statement.Form.SIMPLE;
  }

  /** The bindings that reach a marker, in the order given. */
  public List<Binding> bindingsOf(Parameter marker) {
    return statement.bindings().stream().filter(binding -> reaches(binding, marker)).toList();
  }

  /** Whether the statement is sent, and a marker with no binding is known to have none. */
  public boolean hasAllBindings() {
    return execution().filter(sent -> sent.mode() != Event.Execution.Mode.UNSEEN).isPresent()
        && !statement.gaps().contains(Statement.Gap.BINDINGS)
        && statement.bindings().stream().allMatch(JavaUse::hasKnownMarker);
  }

  /** Where it is written, prepared, bound, added and run. */
  public List<Label> places() {
    return places("the statement is ", "");
  }

  /** The same, for the second statement of a finding. */
  List<Label> placesAsOther() {
    return places("the other statement is ", "the other statement is ");
  }

  /** The calls at which the paths to this statement and to another of its trace part. */
  List<Label> callsBeside(JavaUse other) {
    List<Span> mine = event.context().calls();
    List<Span> theirs = other.event.context().calls();
    int depth = Arrays.mismatch(mine.toArray(), theirs.toArray());
    if (depth < 0 || !trace.at().equals(other.trace.at())) {
      return List.of();
    }
    return Stream.concat(
            mine.stream()
                .skip(depth)
                .limit(1)
                .map(call -> new Label(call, "the statement is reached from here")),
            theirs.stream()
                .skip(depth)
                .limit(1)
                .map(call -> new Label(call, "the other statement is reached from here")))
        .toList();
  }

  private List<Label> places(String subject, String later) {
    List<Label> places = new ArrayList<>();
    places.add(new Label(written.origin(), subject + "written here"));
    Stream<Statement.Step> batchSteps =
        member.isPresent()
            ? execution().stream().flatMap(sent -> sent.statement().steps().stream())
            : Stream.empty();
    List<Statement.Step> steps = Stream.concat(statement.steps().stream(), batchSteps).toList();
    for (Statement.Step.Kind kind : Statement.Step.Kind.values()) {
      // Of a project's wrappers around one call, those in the middle tell nothing.
      List<Statement.Step> alike = steps.stream().filter(step -> step.kind() == kind).toList();
      (alike.size() > 2 ? List.of(alike.getFirst(), alike.getLast()) : alike)
          .forEach(step -> places.add(new Label(step.at(), later + describe(kind))));
    }
    member.ifPresent(
        added -> places.add(new Label(added.added(), later + "added to a batch here")));
    execution().ifPresent(sent -> places.add(new Label(sent.at(), later + "run here")));
    return places;
  }

  /** Whether a binding is for this marker, by position or by name. */
  public static boolean reaches(Binding binding, Parameter marker) {
    return binding.marker().number().isPresent()
        ? binding.marker().number().getAsLong() == marker.source().index()
        : Text.constantOf(binding.marker())
            .filter(name -> DriverNames.match(name, marker.name()))
            .isPresent();
  }

  /** Whether it is known which position or name a binding is for. */
  public static boolean hasKnownMarker(Binding binding) {
    return binding.marker().number().isPresent() || Text.constantOf(binding.marker()).isPresent();
  }

  private static String describe(Statement.Step.Kind kind) {
    return switch (kind) {
      case PREPARED -> "prepared here";
      case BOUND -> "bound here";
      case RUN -> "run here";
    };
  }
}
