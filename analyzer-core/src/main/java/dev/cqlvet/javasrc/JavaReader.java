package dev.cqlvet.javasrc;

import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.source.ProjectFile;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;

/** Reads what a project's Java code does with Cassandra. */
public final class JavaReader {
  private JavaReader() {}

  /**
   * Reads a project. Call it on a thread with a large stack.
   *
   * @param sources its Java files, in a stable order
   * @param configuration its {@code .conf}, {@code .properties} and YAML files
   * @param threads for reading and parsing ahead; they too need a large stack
   */
  public static JavaFacts read(
      List<? extends ProjectFile> sources,
      List<? extends ProjectFile> configuration,
      Executor threads) {
    return new JavaFacts(List.of(), List.of(), List.of(), List.of(), Map.of(), List.of());
  }
}
