package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.List;

/**
 * A test whose outcome is known on some path, also after an early exit or a stream's filter. The
 * condition is never a negation, and a conjunction that holds is split into its parts; so {@code a
 * != b} is {@code a == b} with {@code holds} false, and an optional that is present is not null.
 */
public record Guard(Value condition, boolean holds, Span at) {
  public Guard negated() {
    return new Guard(condition, !holds, at);
  }

  public boolean contradicts(Guard other) {
    return holds != other.holds && condition.sameAs(other.condition);
  }

  /** Whether no run can pass both lists of tests. */
  public static boolean exclusive(List<Guard> these, List<Guard> those) {
    for (Guard one : these) {
      for (Guard other : those) {
        if (one.contradicts(other)) {
          return true;
        }
      }
    }
    return false;
  }
}
