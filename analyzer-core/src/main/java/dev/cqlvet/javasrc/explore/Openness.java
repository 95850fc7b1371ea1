package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.value.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells whether a method's callers can add to what its own trace shows. */
final class Openness {
  private static final List<String> WRITES = List.of("INSERT", "UPDATE", "DELETE", "BEGIN");

  /** A method that sends more is a whole operation already, and no step of its callers'. */
  private static final int MAX_STATEMENTS = 6;

  private Openness() {}

  /** Whether they supply a statement. */
  static boolean lacksStatement(Trace trace) {
    return statements(trace).anyMatch(it -> Spelling.isUnread(it) && Pruning.takesParameter(it));
  }

  /** Whether they supply part of a text, or may loop, retry or read around a write. */
  static boolean lacksContext(Trace trace) {
    return statements(trace).count() <= MAX_STATEMENTS
        && statements(trace).anyMatch(it -> writes(it) || Pruning.takesParameter(it));
  }

  private static Stream<Statement> statements(Trace trace) {
    return trace.events().stream()
        .filter(event -> !(event instanceof Event.Declaration))
        .map(Pruning::statementOf)
        .filter(Objects::nonNull);
  }

  private static boolean writes(Statement statement) {
    String text = statement.text().characters().stripLeading();
    return statement.form().isBatch()
        || WRITES.stream().anyMatch(verb -> text.regionMatches(true, 0, verb, 0, verb.length()));
  }
}
