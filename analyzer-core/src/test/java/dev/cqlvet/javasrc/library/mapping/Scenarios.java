package dev.cqlvet.javasrc.library.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.Transcript;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.library.Snippets;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;

/**
 * A {@code .calls} file: Java source whose class {@code Calls} is left open, a line {@code ----}
 * with the parameters that each scenario may use, and the scenarios. Each is one line of Java,
 * followed by its indented transcript.
 */
public final class Scenarios {
  private record Scenario(String code, List<String> transcript) {}

  private final List<Scenario> all = new ArrayList<>();
  private final String source;
  private final JavaFacts facts;

  /** Reads the resource of this name beside a test. */
  public Scenarios(Class<?> test, String name) throws IOException {
    String[] halves;
    try (InputStream file = Objects.requireNonNull(test.getResourceAsStream(name + ".calls"))) {
      halves = new String(file.readAllBytes(), UTF_8).split("\n----", 2);
    }
    List<String> lines = halves[1].lines().toList();
    for (String line : lines.subList(1, lines.size())) {
      if (line.startsWith(" ")) {
        all.getLast().transcript().add(line.strip());
      } else if (!line.isEmpty() && !line.startsWith("//")) {
        all.add(new Scenario(line, new ArrayList<>()));
      }
    }
    source =
        indexes()
            .map(i ->
                "public void call%d(%s) throws Exception { %s }\n"
                    .formatted(i, lines.getFirst(), all.get(i).code()))
            .collect(Collectors.joining("", halves[0] + "\n", "}\n"));
    facts = Snippets.read(source);
    assertThat(facts.problems()).isEmpty();
  }

  public JavaFacts facts() {
    return facts;
  }

  public Stream<Integer> indexes() {
    return IntStream.range(0, all.size()).boxed();
  }

  public String code(int index) {
    return all.get(index).code();
  }

  /** One test for each scenario, of what the reader makes of it. */
  public Stream<DynamicTest> transcripts() {
    return indexes()
        .map(i ->
            DynamicTest.dynamicTest(
                code(i),
                () ->
                    assertThat(traces(i).flatMap(it -> Transcript.of(it).stream()))
                        .as(code(i))
                        .containsExactlyElementsOf(all.get(i).transcript())));
  }

  /** The texts that a scenario may send, with a batch's members in its place. */
  public List<String> texts(int index) {
    return traces(index)
        .flatMap(trace -> trace.events().stream())
        .flatMap(
            event -> event instanceof Event.Execution run ? texts(run.statement()) : Stream.empty())
        .toList();
  }

  private static Stream<String> texts(Statement statement) {
    return statement.form().isBatch()
        ? statement.members().stream().flatMap(member -> texts(member.statement()))
        : Stream.of(statement.text().characters());
  }

  private Stream<Trace> traces(int index) {
    return facts.traces().stream().filter(trace -> trace.name().equals("Calls.call" + index));
  }

  /** Compiles the source against the real libraries, with one option for annotation processing. */
  public URLClassLoader compile(Path folder, String... processing) throws IOException {
    Path file = Files.writeString(folder.resolve("Chains.java"), source);
    List<String> arguments = new ArrayList<>(List.of(processing));
    arguments.addAll(List.of("-parameters", "-nowarn", "-d", folder.toString(), file.toString()));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }
}
