package dev.cqlvet.analysis.baseline;

import static dev.cqlvet.analysis.result.Samples.at;
import static dev.cqlvet.analysis.result.Samples.finding;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Samples;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import dev.cqlvet.source.project.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  private static final Path VERSION_1 =
      Path.of("src/test/resources/dev/cqlvet/analysis/baseline/version-1.baseline");
  private static final Baseline.Match BOTH_ACCEPTED = new Baseline.Match(List.of(), 2, 0);

  @TempDir Path directory;

  /** A finding for each part of a text that stands in «guillemets». */
  private static List<Finding> findings(String path, String text) {
    SourceFile file = new SourceFile(path, text);
    return Pattern.compile("«([^»]*)»")
        .matcher(text)
        .results()
        .map(found -> finding(file.span(found.start(1), found.end(1))))
        .toList();
  }

  private static Baseline.Match match(String before, String after) {
    return Baseline.of(findings("A.java", before)).apply(findings("A.java", after), _ -> true);
  }

  private static List<Integer> freshLines(Baseline.Match match) {
    return match.fresh().stream().map(finding -> finding.primary().span().line()).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n\nint added;\nvoid renamed() { run(\"«UPDATE t SET a = 1»\"); }",
        "void f() {\r\n\trun(\"«update t  set a=1»\");\r\n}",
        "void f() { run(\"«UPDATE t \"\n + \"SET a = 1»\"); }",
        "void f() { run(\"«UPDATE t\\n\" + // why\n \"SET /* how */ a = 1»\"); }",
        "void f() { run(\"\"\"\n  «UPDATE t \\\n  SET a = 1»\n  \"\"\"); }"
      })
  void survivesMovesAndReformatting(String after) {
    assertThat(match("void f() { run(\"«UPDATE t SET a = 1»\"); }", after))
        .isEqualTo(new Baseline.Match(List.of(), 1, 0));
  }

  @Test
  void aChangedStatementIsNewAndItsEntryStale() {
    Baseline.Match match = match("«UPDATE t SET a = 1»", "«UPDATE t SET b = 1»");
    assertThat(match.fresh()).hasSize(1);
    assertThat(match.stale()).isEqualTo(1);
  }

  @Test
  void theSameCodeAboutAnotherTableIsNew() {
    SourceFile file = new SourceFile("A.java", "execute(update)");
    Baseline baseline = Baseline.of(List.of(finding(at(file, "update"), "`users` loses data")));
    Finding reworded = finding(at(file, "update"), "with no `USING TTL`, data in `users` is lost");
    Finding other = finding(at(file, "update"), "`orders` loses data");
    assertThat(baseline.apply(List.of(other, reworded), _ -> true).fresh()).containsExactly(other);
  }

  @Test
  void survivesAColumnThatIsAddedElsewhere() {
    SourceFile file = new SourceFile("a.cql", "UPDATE t SET a = 1");
    Baseline baseline = Baseline.of(List.of(finding(at(file, file.text()), "`b` expires first")));
    Finding wider = finding(at(file, file.text()), "`b` and `c` expire first");

    assertThat(baseline.apply(List.of(wider), _ -> true))
        .isEqualTo(new Baseline.Match(List.of(), 1, 0));
  }

  @Test
  void reportsTheCopyAndNotTheOriginal() {
    String original =
        "void theMethodThatWasHereFirstWithItsLongName(int one, int two, int three) { «x» }\n";
    String copy = "void copy() { «x» }\n";
    assertThat(freshLines(match(original, copy + original))).containsExactly(1);
    assertThat(freshLines(match(original, original + copy))).containsExactly(2);
    assertThat(freshLines(match(original + original, original.repeat(3)))).containsExactly(3);
  }

  @Test
  void followsARenamedFileButNotACopiedOne() {
    Baseline baseline = Baseline.of(findings("old.cql", "a «x»"));
    List<Finding> renamed = findings("new.cql", "a «x»");
    List<Finding> both =
        Stream.concat(renamed.stream(), findings("old.cql", "b «x»").stream()).toList();
    assertThat(baseline.apply(renamed, _ -> true)).isEqualTo(new Baseline.Match(List.of(), 1, 0));
    assertThat(baseline.apply(both, _ -> true).fresh()).isEqualTo(renamed);
    assertThat(baseline.apply(renamed, "new.cql"::equals).fresh()).isEqualTo(renamed);
    assertThat(baseline.apply(findings("new.cql", "b «x»"), _ -> true).fresh()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({".,3", "a,2", "a/kept.cql,1"})
  void entriesAreStaleOnlyWhereTheScanLooked(Path scanned, int stale) throws IOException {
    for (String module : List.of("a", "b")) {
      Files.createFile(Files.createDirectory(directory.resolve(module)).resolve("kept.cql"));
    }
    Baseline baseline =
        Baseline.of(
            Stream.of("a/kept.cql", "a/deleted.cql", "b/kept.cql")
                .flatMap(path -> findings(path, "«x»").stream())
                .toList());
    Scope scope = Scope.of(directory, List.of(scanned));
    Project project = Project.open(scope, List.of(), List.of());
    assertThat(baseline.apply(List.of(), Baseline.coverage(scope, project)).stale())
        .isEqualTo(stale);
  }

  @Test
  void readsAndWritesVersionOne() {
    List<Finding> findings = Samples.full().findings();
    assertThat(Baseline.read(VERSION_1).apply(findings, _ -> true)).isEqualTo(BOTH_ACCEPTED);
    Path file = directory.resolve("new/cqlvet.baseline");
    Baseline.of(findings.reversed()).write(file);
    assertThat(file).hasSameTextualContentAs(VERSION_1);
    assertThat(file.getParent().toFile().list()).containsExactly("cqlvet.baseline");
  }

  @Test
  void readsAFileThatWindowsHasSaved() throws IOException {
    String text = Files.readString(VERSION_1).replace("\n", "\r\n") + "\r\n# a remark\r\n";
    Path file = Files.writeString(directory.resolve("b"), text, UTF_16);
    assertThat(Baseline.read(file).apply(Samples.full().findings(), _ -> true))
        .isEqualTo(BOTH_ACCEPTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#a.cql", " a\tb\nc\r%09.cql", "<<<<<<< x.cql"})
  void storesAnyPath(String path) {
    List<Finding> findings = findings(path, "«a\tb\n\0» «»");
    Baseline.of(findings).write(directory.resolve("b"));
    assertThat(Baseline.read(directory.resolve("b")).apply(findings, path::equals))
        .isEqualTo(BOTH_ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(?s).*       | ''                | b: not a baseline",
        "(?s)^.*      | {}                | b: not a baseline",
        "version 1    | version 2         | b: the baseline has version 2, which needs a newer cqlvet",
        "(?m)^src     | '<<<<<<< HEAD\nsrc' | b:4: the baseline has a merge conflict",
        "(?m)^src     | '=======\nsrc'    | b:4: the baseline is damaged",
        "(?s)dropped\\t.....*  | dropped  | b:4: the baseline is damaged"
      })
  void refusesWhatItCannotTrust(String part, String replacement, String message)
      throws IOException {
    Path file = directory.resolve("b");
    Files.writeString(file, Files.readString(VERSION_1).replaceFirst(part, replacement));
    assertThatThrownBy(() -> Baseline.read(file))
        .isInstanceOf(BaselineException.class)
        .hasMessageContaining(message);
  }

  @Test
  void namesAFileThatItCannotUse() {
    assertThatThrownBy(() -> Baseline.read(directory.resolve("b")))
        .hasMessageContaining("b: there is no such baseline");
    assertThatThrownBy(() -> Baseline.of(List.of()).write(directory))
        .hasMessageStartingWith(directory + ": cannot write the baseline: ");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void replacesALinkedFileWholeAndKeepsItsPermissions() throws IOException {
    Path file = Files.writeString(directory.resolve("b"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    Path openedEarlier = Files.createLink(directory.resolve("earlier"), file);
    Path link = Files.createSymbolicLink(directory.resolve("link"), file);
    Baseline.of(Samples.full().findings()).write(link);
    assertThat(link).isSymbolicLink().hasSameTextualContentAs(VERSION_1);
    assertThat(openedEarlier).hasContent("old");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-rw----");
  }
}
