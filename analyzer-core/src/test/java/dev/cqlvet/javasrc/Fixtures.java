package dev.cqlvet.javasrc;

import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Small Java projects whose comments say what the reader must find in them. */
final class Fixtures {
  static final Path ROOT = Path.of("src/test/resources/dev/cqlvet/javasrc/fixtures");

  private Fixtures() {}

  static List<Path> list(Path directory) {
    try (Stream<Path> entries = Files.list(directory)) {
      return entries.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<SourceFile> sources(Path fixture) {
    return list(fixture).stream().map(Fixtures::source).toList();
  }

  private static SourceFile source(Path file) {
    try {
      return new SourceFile(file.getFileName().toString(), Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads on a thread with the stack that a scan has. */
  static JavaFacts read(List<SourceFile> sources) {
    return CompletableFuture.supplyAsync(
            () -> JavaReader.read(Project.of(sources).javaFiles(), List.of(), Runnable::run),
            task -> Thread.ofPlatform().stackSize(256L << 20).start(task))
        .join();
  }

  static List<String> transcript(JavaFacts facts) {
    return facts.traces().stream().flatMap(trace -> Transcript.of(trace).stream()).toList();
  }
}
