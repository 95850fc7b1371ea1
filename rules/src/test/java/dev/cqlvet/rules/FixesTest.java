package dev.cqlvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.fix.Fixer;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix.Safety;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ListedStatement.Status;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Applies every fix that any fixture offers, then scans and compiles what results. */
class FixesTest {
  private static final Path EXAMPLES = Path.of("..", "testdata", "examples");

  @TempDir Path scratch;

  private final SoftAssertions softly = new SoftAssertions();
  private final List<List<SourceFile>> fixedProjects = new ArrayList<>();

  @Test
  void fixedFixturesCompileAndAreNoWorse() throws IOException {
    for (Fixtures.Fixture fixture : Fixtures.all()) {
      if (!fixture.example().marks().isEmpty()) {
        for (Safety safety : Safety.values()) {
          fix(fixture.toString(), fixture.example().files(), safety);
        }
      }
    }
    assertFixedAndCompiling();
  }

  @Test
  void fixedExampleProjectsCompileAndAreNoWorse() throws IOException {
    for (String name : List.of("dating-deck", "blog", "session-store")) {
      Project project = Settings.builder(EXAMPLES.resolve(name)).build().openProject();
      List<SourceFile> files =
          Stream.of(project.javaFiles(), project.cqlFiles(), project.configurationFiles())
              .flatMap(List::stream)
              .map(file -> file.read().orElseThrow())
              .toList();
      for (Safety safety : Safety.values()) {
        fix(name, files, safety);
      }
    }
    assertFixedAndCompiling();
  }

  private void fix(String name, List<SourceFile> files, Safety safety) throws IOException {
    Path root = Files.createTempDirectory(scratch, "project");
    Settings settings = Settings.builder(root).everyFinding().build();
    ScanResult before = Analyzer.scan(Project.of(files), settings, Catalogue.rules());
    if (Fixer.preview(before.findings(), safety).isEmpty()) {
      return;
    }
    for (SourceFile file : files) {
      Files.createDirectories(root.resolve(file.path()).getParent());
      Files.writeString(root.resolve(file.path()), file.text());
    }
    Fixer.Result result =
        new Fixer(root, safety).fix(() -> Analyzer.scan(settings, Catalogue.rules()));
    ScanResult after = result.remaining();
    softly.assertThat(result.failures()).as(name).isEmpty();
    softly
        .assertThat(Fixer.preview(after.findings(), safety))
        .as("%s: a second run", name)
        .isEmpty();
    softly
        .assertThat(after.findings().size())
        .as(name)
        .isLessThanOrEqualTo(before.findings().size());
    // An unsafe fix makes a choice, such as of a TTL, that another rule may rightly question.
    Level harm = safety == Safety.SAFE ? Level.WARNING : Level.ERROR;
    softly.assertThat(rules(after, harm)).as(name).allMatch(rules(before, harm)::contains);
    softly.assertThat(understood(after)).as(name).isGreaterThanOrEqualTo(understood(before));
    List<SourceFile> fixed = new ArrayList<>();
    for (SourceFile file : files) {
      fixed.add(new SourceFile(file.path(), Files.readString(root.resolve(file.path()))));
    }
    fixedProjects.add(fixed);
  }

  private static List<String> rules(ScanResult result, Level least) {
    return result.findings().stream()
        .filter(finding -> finding.level().isAtLeast(least))
        .map(Finding::rule)
        .map(rule -> rule.id())
        .toList();
  }

  private static long understood(ScanResult result) {
    return result.statements().size() - result.count(Status.UNKNOWN);
  }

  private void assertFixedAndCompiling() throws IOException {
    softly.assertAll();
    assertThat(fixedProjects).isNotEmpty();
    assertThat(Javac.errorsIn(fixedProjects, Files.createDirectory(scratch.resolve("classes"))))
        .isEmpty();
  }
}
