package dev.cqlvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.rules.Example.Mark;
import dev.cqlvet.rules.Fixtures.Fixture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Scans the projects in {@code testdata/cases}. A mark may stand on any location of its finding.
 */
class CasesTest {
  @TestFactory
  Stream<DynamicTest> eachMarkHasOneFinding() {
    return DynamicTest.stream(Fixtures.cases().stream(), Fixture::toString, CasesTest::check);
  }

  private static void check(Fixture fixture) {
    ScanResult result = fixture.example().scan(Catalogue.rules());
    List<Finding> findings =
        result.findings().stream()
            .filter(each -> each.rule().id().equals(fixture.rule()) || each.level() == Level.ERROR)
            .toList();

    assertThat(result.problems()).isEmpty();
    assertThat(findings)
        .as(fixture.toString())
        .extracting(Finding::message)
        .hasSameSizeAs(fixture.example().marks());
    assertThat(fixture.example().marks())
        .as(fixture.toString())
        .allMatch(mark -> findings.stream().anyMatch(finding -> covers(finding, mark)));
  }

  private static boolean covers(Finding finding, Mark mark) {
    return finding.rule().id().equals(mark.rule())
        && Stream.concat(Stream.of(finding.primary()), finding.related().stream())
            .map(Label::span)
            .anyMatch(at ->
                at.file().path().equals(mark.path())
                    && at.line() <= mark.line()
                    && mark.line() <= at.to().line());
  }
}
