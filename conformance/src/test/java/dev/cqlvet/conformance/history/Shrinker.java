package dev.cqlvet.conformance.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Cuts a failing history down until no one step can be left out. */
final class Shrinker {
  private Shrinker() {}

  static List<String> shrink(List<String> steps, Predicate<List<String>> fails) {
    List<String> smallest = steps;
    for (int chunk = Math.ceilDiv(steps.size(), 2); chunk > 0; chunk /= 2) {
      for (int end = smallest.size(); end > 0; end -= chunk) {
        List<String> shorter = new ArrayList<>(smallest);
        shorter.subList(Math.max(0, end - chunk), end).clear();
        if (fails.test(shorter)) {
          smallest = shorter;
        }
      }
    }
    return smallest;
  }
}
