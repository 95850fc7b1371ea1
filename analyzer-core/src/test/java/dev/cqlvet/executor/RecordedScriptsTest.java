package dev.cqlvet.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.value.JsonForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The executor gives the answers that a real server gave, as recorded in {@code testdata/scripts}.
 */
final class RecordedScriptsTest {
  private static final String ANSWER = "--> ";

  static List<Path> scripts() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../testdata/scripts"))) {
      return files.filter(file -> file.toString().endsWith(".cql")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void answersAsTheServerDid(Path file) throws IOException {
    String script = Files.readString(file);
    List<String> lines = script.lines().toList();
    List<Step> steps = Executor.run(script);

    assertThat(steps)
        .isNotEmpty()
        .allSatisfy(step -> {
          List<String> recorded =
              lines.stream()
                  .skip(step.line() - 1 + step.cql().lines().count())
                  .takeWhile(line -> line.startsWith(ANSWER))
                  .map(line -> line.substring(ANSWER.length()))
                  .toList();
          assertThat(answer(step.outcome())).as("%s:%d", file, step.line()).isEqualTo(recorded);
        });
  }

  private static List<String> answer(Outcome outcome) {
    return switch (outcome) {
      case Outcome.Done _ -> List.of();
      case Outcome.Rows rows -> rows.rows().isEmpty() ? List.of("no rows") : JsonForm.rows(rows);
      case Outcome.Rejected _ -> List.of("rejected");
      case Outcome.NotModelled refusal -> List.of(refusal.message());
    };
  }
}
