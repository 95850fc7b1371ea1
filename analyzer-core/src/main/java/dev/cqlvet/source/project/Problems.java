package dev.cqlvet.source.project;

import dev.cqlvet.source.Problem;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/** What could not be read: once for each path, in the paths' order. Safe for many threads. */
final class Problems implements Consumer<Problem> {
  private final Map<String, Problem> byPath = new ConcurrentSkipListMap<>();

  @Override
  public void accept(Problem problem) {
    byPath.putIfAbsent(problem.path(), problem);
  }

  List<Problem> toList() {
    return List.copyOf(byPath.values());
  }
}
