package dev.cqlvet.conformance.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.ListedStatement;
import dev.cqlvet.analysis.result.ScanResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

final class ExampleProjectsTest {
  private static final String ALL = "dev.cqlvet.conformance.examples.ExampleProject#all";

  @ParameterizedTest
  @MethodSource(ALL)
  void compilesAgainstTheDriver(ExampleProject project, @TempDir Path classes) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-d",
                classes.toString(),
                "--class-path",
                System.getProperty("java.class.path")));
    arguments.addAll(project.javaFiles());
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);

    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));

    assertThat(status).as(messages::toString).isZero();
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void everyStatementIsUnderstood(ExampleProject project) {
    ScanResult result = project.scan();
    assertThat(result.problems()).isEmpty();
    assertThat(result.statements())
        .isNotEmpty()
        .extracting(ListedStatement::status)
        .containsOnly(ListedStatement.Status.FULL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dating-deck | ttl-dropped list-index-write unsafe-retry timestamp-with-if phantom-partition
          blog | lost-update check-then-insert
          session-store | ttl-partial-row ttl-unit ttl-zero timestamp-unit
          """)
  void eachMistakeIsFoundOnceAndDemonstrated(String name, String rules) {
    List<Finding> findings = ExampleProject.named(name).scan().findings();

    assertThat(findings)
        .extracting(finding -> finding.rule().id())
        .containsExactlyInAnyOrder(rules.split(" "));
    assertThat(findings)
        .allSatisfy(finding ->
            assertThat(finding.demonstration()).containsInstanceOf(Demonstration.Confirmed.class));
    assertThat(ExampleProject.named(name + "-fixed").scan().findings())
        .extracting(Finding::message)
        .isEmpty();
  }
}
