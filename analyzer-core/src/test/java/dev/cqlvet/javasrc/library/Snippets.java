package dev.cqlvet.javasrc.library;

import dev.cqlvet.javasrc.JavaReader;
import dev.cqlvet.javasrc.Transcript;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

  /** Reads some files, each named after its first type. */
  public static JavaFacts read(String... sources) {
    List<ProjectFile> files =
        Stream.of(sources)
            .map(text ->
                file(text.split("(class|interface) ", 2)[1].split("\\W", 2)[0] + ".java", text))
            .toList();
    return JavaReader.read(files, List.of(), Runnable::run);
  }

  /** What is run and prepared, a line for each. */
  public static List<String> transcript(String... sources) {
    return read(sources).traces().stream()
        .flatMap(trace -> Transcript.of(trace).stream())
        .filter(line -> line.startsWith("run") || line.startsWith("prepare"))
        .toList();
  }

  /** The statements of all events. */
  public static List<Statement> statements(String... sources) {
    return read(sources).traces().stream()
        .flatMap(trace -> trace.events().stream())
        .<Statement>mapMulti((event, statements) -> {
          switch (event) {
            case Event.Declaration it -> statements.accept(it.statement());
            case Event.Preparation it -> statements.accept(it.statement());
            case Event.Execution it -> statements.accept(it.statement());
            default -> {}
          }
        })
        .toList();
  }
}
