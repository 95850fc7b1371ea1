package dev.cqlvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.rules.Example.Mark;
import dev.cqlvet.rules.Fixtures.Fixture;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of every page, and those in {@code testdata/rules}. */
class ExamplesTest {
  @TestFactory
  Stream<DynamicTest> findingsAreThoseMarked() {
    List<Fixture> fixtures =
        Stream.concat(Fixtures.pages().stream(), Fixtures.clauses().stream()).toList();
    return DynamicTest.stream(fixtures.stream(), Fixture::toString, ExamplesTest::check);
  }

  @Test
  void everyFixtureCompiles(@TempDir Path output) {
    List<List<SourceFile>> projects =
        Fixtures.all().stream().map(each -> each.example().files()).toList();
    assertThat(Javac.errorsIn(projects, output)).isEmpty();
  }

  /** Only another rule's notes may go unmarked. */
  private static void check(Fixture fixture) {
    ScanResult result = fixture.example().scan(Catalogue.rules());
    List<Mark> expected = fixture.example().marks();
    List<Finding> findings =
        result.findings().stream()
            .filter(each ->
                each.level() != Level.NOTE
                    || each.rule().id().equals(fixture.rule())
                    || expected.contains(markOf(each)))
            .toList();

    assertThat(result.problems()).isEmpty();
    assertThat(findings.stream().map(ExamplesTest::markOf))
        .as(() -> fixture + findings.stream().map(Finding::message).toList().toString())
        .containsExactlyInAnyOrderElementsOf(expected);
    for (Finding finding : findings) {
      assertThat(finding.help()).as("help").isNotBlank();
      if (fixture.example().isFlagged()
          && (finding.level() == Level.WARNING || finding.demonstration().isPresent())) {
        assertThat(finding.demonstration())
            .as(fixture + ": " + finding.message())
            .get()
            .isInstanceOf(Demonstration.Confirmed.class);
      }
    }
  }

  private static Mark markOf(Finding finding) {
    Span at = finding.primary().span();
    return new Mark(finding.rule().id(), at.file().path(), at.line());
  }
}
