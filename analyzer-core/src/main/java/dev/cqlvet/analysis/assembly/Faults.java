package dev.cqlvet.analysis.assembly;

import dev.cqlvet.source.Problem;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/**
 * Keeps a crash in one file, statement or rule from losing the rest. Safe for use by many threads.
 */
public final class Faults {
  private final Queue<Problem> problems = new ConcurrentLinkedQueue<>();

  /**
   * Does some work, and notes a crash as the tool's own fault.
   *
   * @param path the file that the work is about, or {@code .} for the project
   * @param task the work in words, to follow "cqlvet failed while"
   */
  public <T> Optional<T> attempt(String path, String task, Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (RuntimeException | StackOverflowError | AssertionError crash) {
      add(Problem.crash(path, task, crash));
      return Optional.empty();
    }
  }

  public void add(Problem problem) {
    problems.add(problem);
  }

  public List<Problem> problems() {
    return List.copyOf(problems);
  }
}
