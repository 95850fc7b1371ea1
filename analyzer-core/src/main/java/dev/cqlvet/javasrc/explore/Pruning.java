package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.Traces;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Drops what a method's own trace only guesses at, where the traces of its callers know it: a
 * wrapper's unknown statement, a helper's text with a hole for the table, a statement that a
 * factory returns.
 */
final class Pruning {
  private Pruning() {}

  static List<Trace> of(World world) {
    Set<Span> bindings = knownBindings(world);
    List<Trace> traces = new ArrayList<>();
    for (Traces.Run run : world.traces().runs()) {
      boolean hasCallers = hasCallers(world, run);
      Trace trace =
          without(
              run.trace(),
              event -> isUnreadAt(bindings, event) || (hasCallers && isGuess(event, run)));
      if (trace.events().stream()
          .anyMatch(
              event -> event instanceof Event.OnStatement || event instanceof Event.Discard)) {
        traces.add(trace);
      }
    }
    traces.sort(Comparator.comparing(Trace::at).thenComparing(Trace::name));
    Set<Span> used = piecesInUse(traces);
    traces.replaceAll(trace -> withoutDeclarationsOf(used, trace));
    return traces;
  }

  /** The places at which some trace binds a statement whose text it knows. */
  private static Set<Span> knownBindings(World world) {
    Set<Span> places = new HashSet<>();
    for (Traces.Run run : world.traces().runs()) {
      for (Event event : run.trace().events()) {
        if (event instanceof Event.Execution sent && !sent.statement().isUnread()) {
          sent.statement().steps().stream()
              .filter(step -> step.kind() == Statement.Step.Kind.BOUND)
              .forEach(step -> places.add(step.at()));
        }
      }
    }
    return places;
  }

  private static boolean isUnreadAt(Set<Span> places, Event event) {
    return event instanceof Event.OnStatement it
        && it.statement().isUnread()
        && places.contains(it.statement().origin());
  }

  /** Where the pieces are written of the texts that are prepared or sent. */
  private static Set<Span> piecesInUse(List<Trace> traces) {
    Set<Span> used = new HashSet<>();
    for (Trace trace : traces) {
      for (Statement statement : trace.statements()) {
        for (Text.Segment segment : statement.text().segments()) {
          if (segment instanceof Text.Known(MappedText.Generated piece)) {
            used.add(piece.span());
          }
        }
      }
    }
    return used;
  }

  /** A builder's text that goes into a longer one is no statement of its own. */
  private static Trace withoutDeclarationsOf(Set<Span> used, Trace trace) {
    List<Event> events = new ArrayList<>(trace.events());
    events.removeIf(
        event -> event instanceof Event.Declaration it && used.contains(it.statement().origin()));
    return new Trace(trace.name(), trace.at(), events);
  }

  private static boolean hasCallers(World world, Traces.Run run) {
    return run.method() != null
        ? world.experience(run.method()).isSeenThroughCallers()
        : run.type().methods(Declaration.Method.CONSTRUCTOR).stream()
            .anyMatch(it -> world.experience(it).isSeenThroughCallers());
  }

  /** A trace without some statements, and without the uses of their results. */
  private static Trace without(Trace trace, Predicate<Event> unwanted) {
    List<Event> events = new ArrayList<>(trace.events());
    if (!events.removeIf(unwanted)) {
      return trace;
    }
    Set<Integer> left = new HashSet<>();
    for (Event event : events) {
      if (event instanceof Event.Execution run) {
        left.add(run.id());
      }
    }
    events.removeIf(
        event -> resultOf(event).filter(result -> !left.contains(result.execution())).isPresent());
    return new Trace(trace.name(), trace.at(), events);
  }

  private static boolean isGuess(Event event, Traces.Run run) {
    boolean returned =
        !run.isOnInstance()
            && event instanceof Event.Execution sent
            && sent.mode() == Event.Execution.Mode.UNSEEN
            && sent.at().equals(run.trace().at());
    return returned
        || (event instanceof Event.OnStatement it && Openness.takesParameter(it.statement(), run));
  }

  private static Optional<Value.Result> resultOf(Event event) {
    return switch (event) {
      case Event.ResultUse use -> Optional.of(use.result());
      case Event.RowRead read -> Value.Result.behind(read.column().row());
      default -> Optional.empty();
    };
  }
}
