package dev.cqlvet.javasrc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.source.SourceFile;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JavaReaderTest {
  private static final String MARK = "//> ";

  static List<Path> fixtures() {
    return Fixtures.list(Fixtures.ROOT);
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void findsWhatTheCommentsSay(Path fixture) {
    List<SourceFile> sources = Fixtures.sources(fixture);
    List<String> expected =
        sources.stream()
            .flatMap(source -> source.text().lines())
            .map(String::strip)
            .filter(line -> line.startsWith(MARK))
            .map(line -> line.substring(MARK.length()))
            .toList();

    JavaFacts facts = Fixtures.read(sources);

    assertThat(facts.problems()).isEmpty();
    assertThat(Fixtures.transcript(facts)).isNotEmpty().containsExactlyElementsOf(expected);
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void fixtureCompilesAgainstTheRealLibraries(Path fixture, @TempDir Path classes) {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    Fixtures.list(fixture).forEach(file -> arguments.add(file.toString()));
    ByteArrayOutputStream messages = new ByteArrayOutputStream();

    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));

    assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
  }
}
