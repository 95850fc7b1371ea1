package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Trace;
import java.util.stream.Stream;

/** Tells whether a method's callers can add to what its own trace shows. */
final class Openness {
  private Openness() {}

  /** They can if they supply part of a statement, or if it writes: they may loop, retry or read. */
  static boolean of(Trace trace) {
    for (Event event : trace.events()) {
      Statement statement = Pruning.statementOf(event);
      if (statement != null
          && (Pruning.takesParameter(statement)
              || (event instanceof Event.Execution && writes(statement)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean writes(Statement statement) {
    String text = statement.text().characters().stripLeading();
    return statement.form().isBatch()
        || Stream.of("INSERT", "UPDATE", "DELETE", "BEGIN")
            .anyMatch(verb -> text.regionMatches(true, 0, verb, 0, verb.length()));
  }
}
