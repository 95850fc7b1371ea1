package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Spelling;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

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
    for (World.Run run : world.runs()) {
      boolean hasCallers = hasCallers(world, run);
      Trace trace =
          without(
              run.trace(),
              event -> isUnreadAt(bindings, event) || (hasCallers && isGuess(event, run)));
      if (trace.events().stream()
          .anyMatch(event -> statementOf(event) != null || event instanceof Event.Discard)) {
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
    for (World.Run run : world.runs()) {
      for (Event event : run.trace().events()) {
        if (event instanceof Event.Execution sent && !Spelling.isUnread(sent.statement())) {
          sent.statement().steps().stream()
              .filter(step -> step.kind() == Statement.Step.Kind.BOUND)
              .forEach(step -> places.add(step.at()));
        }
      }
    }
    return places;
  }

  private static boolean isUnreadAt(Set<Span> places, Event event) {
    Statement statement = statementOf(event);
    return statement != null && Spelling.isUnread(statement) && places.contains(statement.origin());
  }

  /** Where the pieces are written of the texts that are prepared or sent. */
  private static Set<Span> piecesInUse(List<Trace> traces) {
    Set<Span> used = new HashSet<>();
    for (Trace trace : traces) {
      for (Event event : trace.events()) {
        Statement statement = event instanceof Event.Declaration ? null : statementOf(event);
        for (Text.Segment segment :
            statement == null ? List.<Text.Segment>of() : statement.text().segments()) {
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

  private static boolean hasCallers(World world, World.Run run) {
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

  private static boolean isGuess(Event event, World.Run run) {
    Statement statement = statementOf(event);
    boolean returned =
        event instanceof Event.Execution sent
            && sent.mode() == Event.Execution.Mode.UNSEEN
            && sent.at().equals(run.trace().at());
    return statement != null && (returned || takesParameter(statement, run));
  }

  private static Optional<Value.Result> resultOf(Event event) {
    return switch (event) {
      case Event.ResultUse use -> Optional.of(use.result());
      case Event.RowRead read -> Value.Result.behind(read.column().row());
      default -> Optional.empty();
    };
  }

  static @Nullable Statement statementOf(Event event) {
    return switch (event) {
      case Event.Execution each -> each.statement();
      case Event.Preparation each -> each.statement();
      case Event.Declaration each -> each.statement();
      case Event.ResultUse _, Event.RowRead _, Event.Discard _, Event.Return _ -> null;
    };
  }

  /** Whether the caller of a trace's method supplies a statement, or characters of one. */
  static boolean takesParameter(Statement statement, World.Run run) {
    for (Text.Segment segment : statement.text().segments()) {
      if (segment instanceof Text.Hole hole
          && (hole.quoting() == Text.Quoting.RAW || hole.value().type().equals(JavaType.STRING))
          && !hole.value().type().isNumber()
          && hole.value()
              .derivesFrom(part ->
                  part instanceof Value.Parameter given
                      && (Spelling.isUnread(statement) || isOwn(given, run)))) {
        return true;
      }
    }
    return statement.members().stream().anyMatch(member -> takesParameter(member.statement(), run));
  }

  /** What a constructor was given is in the object's fields already, whoever calls its methods. */
  private static boolean isOwn(Value.Parameter parameter, World.Run run) {
    return run.method() == null
        ? !parameter.name().equals("this")
        : run.method().declaration().parameters().stream()
            .anyMatch(it -> it.at().equals(parameter.at()));
  }
}
