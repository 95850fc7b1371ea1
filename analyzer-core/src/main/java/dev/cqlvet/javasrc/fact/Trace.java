package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * What one method does with Cassandra, through all the project's code that it calls. Events stand
 * in program order; those on exclusive branches have guards that contradict each other.
 *
 * @param name the class and method: {@code SessionStore.touch}
 * @param at the method's name
 * @param events never empty
 */
public record Trace(String name, Span at, List<Event> events) {

  /** Those that are prepared or sent. */
  public List<Statement> statements() {
    List<Statement> statements = new ArrayList<>();
    for (Event event : events) {
      if (event instanceof Event.OnStatement it && !(event instanceof Event.Declaration)) {
        statements.add(it.statement());
      }
    }
    return statements;
  }
}
