package dev.cqlvet.javasrc.fact;

import java.util.ArrayList;
import java.util.List;

/**
 * The branches and loops under which something became part of a list, a batch or a statement, other
 * than those that hold where the whole is used.
 */
public record When(List<Guard> guards, List<Loop> loops) {
  public static final When ALWAYS = new When(List.of(), List.of());

  /** A part that may be there on some paths only, or many times. */
  public interface Limited<T> {
    When when();

    /** The same part under other conditions. */
    T only(When when);
  }

  public boolean isAlways() {
    return guards.isEmpty() && loops.isEmpty();
  }

  public When and(When other) {
    return other.isAlways() ? this : new When(both(guards, other.guards), both(loops, other.loops));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    List<T> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
