package dev.cqlvet.analysis.suppress;

import static dev.cqlvet.analysis.result.Samples.at;
import static dev.cqlvet.analysis.result.Samples.every;
import static dev.cqlvet.analysis.result.Samples.finding;
import static dev.cqlvet.analysis.result.Samples.fixedText;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.fix.Fixer;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Samples;
import dev.cqlvet.analysis.settings.Ignore;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import dev.cqlvet.source.project.Glob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SuppressionsTest {
  private static final Path ROOT = Path.of("project").toAbsolutePath();
  private static final Path EXAMPLES =
      Path.of("src/test/resources/dev/cqlvet/analysis/suppress/examples.txt");

  private static Suppressions.Result apply(SourceFile file, List<Finding> findings) {
    return apply(Settings.builder(ROOT), file, findings);
  }

  private static Suppressions.Result apply(
      Settings.Builder settings, SourceFile file, List<Finding> findings) {
    return new Suppressions(settings.build(), Samples.RULES)
        .apply(findings, List.of(file), _ -> true);
  }

  static Stream<Arguments> examples() throws IOException {
    return Stream.of(Files.readString(EXAMPLES).split("(?m)^=== ", -1))
        .skip(1)
        .map(example -> example.split(": |\n", 3))
        .flatMap(parts ->
            Stream.of(parts[2], parts[2].replace("\n", "\r\n"))
                .map(text -> Arguments.of(parts[1], new SourceFile(parts[0], text))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void coversWhatUsersExpect(String title, SourceFile file) {
    List<Span> hidden = every(file, "HIDDEN");
    List<Span> shown = every(file, "SHOWN");
    Suppressions.Result result =
        apply(file, Stream.concat(hidden.stream(), shown.stream()).map(Samples::finding).toList());
    assertThat(result.kept())
        .as(title)
        .map(finding -> finding.primary().span().line())
        .containsExactlyElementsOf(
            Stream.concat(shown.stream(), every(file, "UNUSED").stream())
                .sorted()
                .map(Span::line)
                .toList());
    assertThat(result.suppressed()).isGreaterThanOrEqualTo(hidden.size());
  }

  @Test
  void aCommentWhereTheStatementRunsCoversIt() {
    SourceFile file =
        new SourceFile("A.java", "String q = TEXT;\nrun(q); // cqlvet-ignore ttl-dropped");
    assertThat(apply(file, List.of(finding(at(file, "TEXT"), at(file, "run"), at(file, "(q)")))))
        .isEqualTo(new Suppressions.Result(List.of(), 1));
  }

  @Test
  void aCommentOnALineThatFindingsShareCoversNone() {
    SourceFile file = new SourceFile("A.java", "ONE;\nTWO;\nrun(q); // cqlvet-ignore ttl-dropped");
    Span run = at(file, "run");
    assertThat(
            apply(file, List.of(finding(at(file, "ONE"), run), finding(at(file, "TWO"), run)))
                .kept())
        .map(Finding::help)
        .containsExactly(
            "mend it", "mend it", "put the suppression on the line that each finding points at");
  }

  @Test
  void aCommentForOneFindingDoesNotReachAnotherThatRefersToIt() {
    SourceFile file = new SourceFile("a.cql", "ONE; -- cqlvet-ignore ttl-dropped\nTWO;");
    Finding second = finding(at(file, "TWO"), at(file, "ONE"));
    assertThat(apply(file, List.of(finding(at(file, "ONE")), second)).kept())
        .containsExactly(second);
  }

  @Test
  void aCommentIsInUseEvenIfItsFindingIsOutsideAPartialScan() {
    SourceFile named = new SourceFile("A.java", "run(Q); // cqlvet-ignore ttl-dropped");
    Finding elsewhere = finding(at(new SourceFile("B.java", "Q"), "Q"), at(named, "run"));
    Suppressions suppressions = new Suppressions(Settings.builder(ROOT).build(), Samples.RULES);
    assertThat(suppressions.apply(List.of(elsewhere), List.of(), "A.java"::equals))
        .isEqualTo(new Suppressions.Result(List.of(), 0));
  }

  @Test
  void theSettingsCoverFilesThatCannotTakeComments() {
    SourceFile file = new SourceFile("db/V1.cql", "x");
    Finding elsewhere = finding(at(new SourceFile("seed.cql", "x"), "x"));
    Settings.Builder settings =
        Settings.builder(ROOT)
            .ignore(new Ignore(new Glob(ROOT, "db/*.cql"), "ttl-dropped", "applied"));
    assertThat(apply(settings, file, List.of(finding(at(file, "x")), elsewhere)))
        .isEqualTo(new Suppressions.Result(List.of(elsewhere), 1));
  }

  @ParameterizedTest
  @CsvSource({"ttl-dropped", "unused-suppression"})
  void nothingIsUnusedWhileEitherRuleIsOff(String off) {
    SourceFile file = new SourceFile("a.cql", "-- cqlvet-ignore ttl-dropped");
    assertThat(apply(Settings.builder(ROOT).rule(off, Optional.empty()), file, List.of()).kept())
        .isEmpty();
  }

  @Test
  void suggestsTheRuleThatWasMeant() {
    assertThat(apply(new SourceFile("a.cql", "-- cqlvet-ignore ttl-droped: why"), List.of()).kept())
        .map(Finding::help)
        .containsExactly("did you mean `ttl-dropped`?");
  }

  @Test
  void removesOnlyCommentsThatAreWhollyUnused() {
    String kept =
        "c; -- cqlvet-ignore ttl-dropped, syntax-error\n-- old // cqlvet-ignore ttl-dropped\n";
    SourceFile file =
        new SourceFile(
            "a.cql",
            "  -- cqlvet-ignore ttl-dropped: x\r\na;  -- cqlvet-ignore ttl-dropped\r\n" + kept);
    assertThat(
            fixedText(Fixer.preview(apply(file, List.of()).kept(), Fix.Safety.UNSAFE).getFirst()))
        .isEqualTo("a;\r\n" + kept);
  }

  @Property(tries = 500, seed = "1")
  void brokenCodeNeverLosesAFindingThatNothingNames(@ForAll("broken") String text) {
    for (String path : List.of("A.java", "a.cql")) {
      SourceFile file = new SourceFile(path, "X" + text);
      Finding finding = finding(at(file, "X"));
      assertThat(apply(file, List.of(finding)).kept()).contains(finding);
    }
  }

  @Provide
  Arbitrary<String> broken() {
    return Arbitraries.of(
            "{",
            "}",
            "(",
            ")",
            ";",
            ",",
            "\"",
            "\"\"\"",
            "'",
            "\\",
            "\n",
            "\r",
            "/*",
            "*/",
            "//",
            "--",
            " enum ",
            "->",
            "=",
            "@SuppressWarnings(",
            "\"cqlvet:syntax-error\"",
            "\"cqlvet:",
            " cqlvet-ignore syntax-error ")
        .list()
        .ofMaxSize(14)
        .map(parts -> String.join("", parts));
  }
}
