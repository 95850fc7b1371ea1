package dev.cqlvet.javasrc.library;

import dev.cqlvet.javasrc.JavaReader;
import dev.cqlvet.javasrc.Transcript;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Has the reader read Java sources and configuration files that a test spells out. */
public final class Snippets {
  private record Given(String path, String text) implements ProjectFile {
    @Override
    public byte[] bytes() {
      return text.getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public Optional<SourceFile> read() {
      return Optional.of(new SourceFile(path, text));
    }
  }

  private Snippets() {}

  public static ProjectFile file(String path, String text) {
    return new Given(path, text);
  }

  public static JavaFacts read(String source) {
    return JavaReader.read(List.of(file("Chains.java", source)), List.of(), Runnable::run);
  }

  /** What is run and prepared, a line for each. */
  public static List<String> transcript(String source) {
    return read(source).traces().stream()
        .flatMap(trace -> Transcript.of(trace).stream())
        .filter(line -> line.startsWith("run") || line.startsWith("prepare"))
        .toList();
  }
}
