package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.List;

/**
 * How control reaches an event. Each list runs from the outermost to the innermost.
 *
 * @param guards the tests that are known to have gone one way
 * @param loops the enclosing iterations, along the whole call path
 * @param retries what runs the code again after a timeout: a catch in a loop or a recursion, an
 *     annotation, a library's call
 * @param calls the call sites between the trace's first method and the event
 */
public record Context(List<Guard> guards, List<Loop> loops, List<Span> retries, List<Span> calls) {
  public static final Context NONE = new Context(List.of(), List.of(), List.of(), List.of());
}
