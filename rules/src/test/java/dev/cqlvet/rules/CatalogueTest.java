package dev.cqlvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.RulePage;
import dev.cqlvet.analysis.rule.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds every page to the format, and the index to the pages. */
class CatalogueTest {
  private static final int LONGEST_SARIF_TEXT = 1024;
  private static final Path INDEX = Path.of("..", "docs", "rules.md");

  @TestFactory
  Stream<DynamicTest> pageHasTheFormat() {
    return DynamicTest.stream(Catalogue.rules().stream(), Rule::id, CatalogueTest::checkPage);
  }

  private static void checkPage(Rule rule) {
    RulePage page = rule.page();
    assertThat(page.markdown().lines().filter(line -> line.matches("##? .*")))
        .containsExactly(
            "# " + rule.id(),
            "## What goes wrong",
            "## Flagged",
            "## Corrected",
            "## Near misses",
            "## Finding the damage");
    assertThat(page.summary()).endsWith(".");
    assertThat(page.description()).endsWith(".").hasSizeLessThanOrEqualTo(LONGEST_SARIF_TEXT);

    List<Example> examples = Examples.in(page.markdown());
    assertThat(examples)
        .extracting(Example::section)
        .containsOnly("Flagged", "Corrected", "Near misses");
    for (Example example : examples) {
      boolean isMarked = example.marks().stream().anyMatch(mark -> mark.rule().equals(rule.id()));
      assertThat(isMarked).as(example.title()).isEqualTo(example.isFlagged());
    }
  }

  @Test
  void idsAreDistinct() {
    assertThat(Catalogue.rules()).extracting(Rule::id).doesNotHaveDuplicates();
  }

  @Test
  void supersededRulesExist() {
    assertThat(Catalogue.rules().stream().flatMap(rule -> rule.supersedes().stream()))
        .allMatch(id -> Catalogue.find(id).isPresent());
  }

  @Test
  void indexListsEveryRuleByLevel() throws IOException {
    List<String> rows =
        Catalogue.rules().stream()
            .sorted(Comparator.comparing(Rule::level).reversed())
            .map(CatalogueTest::row)
            .toList();
    assertThat(Files.readAllLines(INDEX))
        .filteredOn(line -> line.startsWith("| ["))
        .containsExactlyElementsOf(rows);
  }

  private static String row(Rule rule) {
    String folder = rule.getClass().getPackageName().replace('.', '/');
    return "| [%s](../rules/src/main/resources/%s/%s.md) | %s | %s |"
        .formatted(rule.id(), folder, rule.id(), rule.level(), rule.page().summary());
  }
}
