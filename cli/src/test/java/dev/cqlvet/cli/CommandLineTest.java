package dev.cqlvet.cli;

import static dev.cqlvet.cli.Sandbox.HAZARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.cli.Sandbox.Run;
import dev.cqlvet.report.Format;
import dev.cqlvet.rules.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  private Sandbox project;

  @BeforeEach
  void holdsOneWarning(@TempDir Path directory) {
    project = new Sandbox(directory).with("a.cql", HAZARD);
  }

  @ParameterizedTest
  @CsvSource({
    "check, 1",
    "., 1",
    "a.cql, 1",
    "--fail-on error, 0",
    "--fail-on never, 0",
    "--fail-on never --fail-on=warning, 1",
    "--level error, 1",
    "--exclude a.cql, 0",
    "a.cql --exclude a.cql, 1",
    "statements, 0",
    "schema, 0",
    "rules, 0",
    "--version, 0",
    "a.cql missing.cql, 2",
    "--schema missing.cql, 2",
  })
  void exitStatus(String arguments, int status) {
    assertThat(project.run(arguments.split(" ")).status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --fromat json          | unknown option `--fromat`; did you mean `--format`?
          --format serif         | --format: unknown format `serif`; did you mean `sarif`?
          --format               | Missing required parameter for option '--format'
          --report out.sarif     | --report: `out.sarif` is not FORMAT:FILE
          --dialect 5.0          | cassandra-5.0
          --baseline none        | none
          --unsafe-fixes         | --unsafe-fixes needs --fix or --diff
          --fix --diff           | give only one
          --output a.cql/report  | cannot write
          baseline               | name the baseline with --output FILE
          explain                | Missing required parameter: 'RULE'
          explain ttl-droped     | did you mean `ttl-dropped`?
          --output a.cql         | the scan reads a.cql, so it will not write over it
          --report json:./a.cql  | the scan reads a.cql
          schema --output a.cql  | the scan reads a.cql
          baseline --output a.cql   | the scan reads a.cql
          statements --output a.cql | the scan reads a.cql
          run a.cql --output a.cql  | would write over the script
          statments              | neither a command nor a path; did you mean `statements`?
          help                   | did you mean `--help`?
          baseline --level note  | unknown option `--level` (see
          run none.cql           | none.cql: no such file or directory
          """)
  void mistakeGetsOneLine(String arguments, String message) throws IOException {
    Run run = project.run(arguments.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("error: ").contains(message).hasLineCount(1);
    assertThat(project.read("a.cql")).isEqualTo(HAZARD);
  }

  @Test
  void missingPathLosesNoOtherFinding() {
    Run run = project.run("--format", "line", "gone.cql", "a.cql");
    assertThat(run.findings()).containsExactly("a.cql:2:22 list-index-write");
    assertThat(run.err()).startsWith("error: gone.cql: no such file or directory\n");
  }

  @Test
  void pathIsNeverExpanded() {
    project.with("@a.cql", HAZARD).with("${user.home}.cql", HAZARD);
    assertThat(project.run("--format", "line", "@a.cql", "${user.home}.cql").findings())
        .containsExactly("${user.home}.cql:2:22 list-index-write", "@a.cql:2:22 list-index-write");
  }

  @ParameterizedTest
  @EnumSource
  void reportIsTheSameWhereverItGoes(Format format) throws IOException {
    String printed = project.run("--format", format.toString()).out();
    Run run =
        project.run("--format=" + format, "--output", "out/one", "--report", format + ":out/two");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("1 warning in 1 file.");
    assertThat(printed)
        .contains("list-index-write")
        .isEqualTo(project.read("out/one"))
        .isEqualTo(project.read("out/two"));
  }

  @ParameterizedTest
  @EnumSource
  void reportIsTheSameInEveryLocaleAndTimeZone(Format format) throws IOException {
    project.withExample("session-store");
    String[] arguments = {"--level", "note", "--format", format.toString()};
    Run usual = project.run(arguments);
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      // Turkish has a dotless i, and this variant has digits of its own.
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
      assertThat(project.run(arguments)).isEqualTo(usual);
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check",
        "--format html",
        "--format json",
        "--format sarif",
        "statements",
        "statements --format json",
        "baseline"
      })
  void passwordIsNotRepeated(String command) throws IOException {
    project.with(
        "roles.cql",
        """
        CREATE ROLE a WITH PASSWORD = 'it''s; hunter2' AND LOGN = true;
        CREATE USER b WITH PASSWORD 'hunter2'; DELETE songs[0] FROM playlists WHERE id = 1;
        alter role c
          with password = "hunter2";
        ALTER ROLE d WITH PASSWORD = hunter2;
        ALTER ROLE e WITH LOGIN = true AND HASHED PASSWORD = $$x hunter2$$ AND LOGN = true;
        """);
    project.run((command + " --output report").split(" "));
    assertThat(project.read("report")).contains("roles.cql").doesNotContain("hunter2");
  }

  @Test
  void columnCalledPasswordIsNoSecret() {
    String query = "SELECT * FROM users WHERE name = 'a' AND password = 'b'";
    assertThat(project.with("a.cql", "CREATE ROLE r; " + query).run("statements").out())
        .contains(query);
  }

  @Test
  void colourOnlyWhenAskedFor() {
    assertThat(project.run().out()).doesNotContain("\u001b");
    assertThat(project.run("--color", "always").out()).contains("\u001b[");
  }

  @Test
  void optionBeatsTheSettingsFile() {
    project.with("cqlvet.toml", "fail-on = 'never'");
    assertThat(project.run().status()).isZero();
    assertThat(project.run("--fail-on", "warning").status()).isEqualTo(1);
  }

  @Test
  void scanThatReadsNoCqlSaysSoAndCanFail() {
    assertThat(project.run("--exclude", "*.cql").out()).contains("No CQL was found");
    Run run = project.with("cqlvet.toml", "min-understood = 0.5").run("--exclude", "*.cql");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("0 of 0 statements were understood");
  }

  @Test
  void baselineLeavesOnlyNewFindings() {
    project.with("cqlvet.toml", "baseline = 'cqlvet.baseline'");
    assertThat(project.run("baseline").err()).isEqualTo("Accepted 1 finding in cqlvet.baseline.\n");
    assertThat(project.with("a.cql", "\n\n" + HAZARD).scan().status()).isZero();
    project.with("b.cql", "DELETE songs[0] FROM playlists WHERE id = 2;");
    assertThat(project.scan().findings()).containsExactly("b.cql:1:8 list-index-write");
  }

  @Test
  void partOfTheProjectDoesNotReplaceItsBaseline() {
    project.with("cqlvet.toml", "baseline = 'cqlvet.baseline'");
    assertThat(project.run("baseline", "a.cql").status()).isEqualTo(2);
    assertThat(project.run("baseline", "gone", "--output", "cqlvet.baseline").status())
        .isEqualTo(2);
    assertThat(project.directory().resolve("cqlvet.baseline")).doesNotExist();
  }

  @Test
  void diffShowsWhatFixDoes() throws IOException {
    String source =
        """
        import com.datastax.oss.driver.api.core.*;
        import com.datastax.oss.driver.api.core.cql.*;
        class Dao {
          void clear(CqlSession session) {
            SimpleStatement delete = SimpleStatement.newInstance("DELETE FROM playlists WHERE id = 1");
            delete.setIdempotent(true);
            session.execute(delete);
          }
        }
        """;
    project.with("Dao.java", source);
    assertThat(project.run("--diff").out()).contains("+    delete = delete.setIdempotent(true);");
    assertThat(project.read("Dao.java")).isEqualTo(source);
    assertThat(project.run("--fix").err()).isEqualTo("Fixed 1 finding.\n");
    assertThat(project.run("--fix").err()).isEqualTo("Fixed 0 findings.\n");
    assertThat(project.read("Dao.java"))
        .isEqualTo(source.replace("delete.set", "delete = delete.set"));
  }

  @Test
  void demonstrationsRun() {
    project.run("--demos", "demos");
    Run asWritten = project.run("run", "demos/list-index-write-a-2.cql");
    assertThat(asWritten.status()).isZero();
    assertThat(asWritten.out()).contains("songs", "(1 rows)");
  }

  @Test
  void demonstrationsAreScannedOnlyWhenNamed() {
    Run first = project.run("--demos", "demos");
    assertThat(project.run().out()).isEqualTo(first.out());
    assertThat(project.run("demos").out()).contains("list-index-write-a-2.cql");
    assertThat(project.run("demos/list-index-write-a-2.cql").out())
        .contains("list-index-write-a-2.cql");
  }

  @Test
  void runReadsStandardInputAndGoesOnAfterAnError() {
    Run run =
        project.runWithInput(
            """
            CREATE TABLE t (k int PRIMARY KEY);
            INSERT INTO t (x) VALUES (1);
            INSERT INTO t (k) VALUES (7);
            SELECT k FROM t;
            """,
            "run",
            "-",
            "--format",
            "json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).hasLineCount(4).containsPattern("\"k\": ?7");
  }

  @Test
  void trainingForTheCacheRunsEveryCommand(@TempDir Path empty) throws IOException {
    assertThat(
            Training.exercise(
                Sandbox.CHECKOUT.resolve("testdata/examples"),
                Sandbox.CHECKOUT.resolve("testdata/cases"),
                empty))
        .isEmpty();
  }

  @Test
  void everyRuleIsListedAndExplained() {
    String listed = project.run("rules").out();
    assertThat(Catalogue.rules())
        .isNotEmpty()
        .allSatisfy(rule -> {
          assertThat(listed).contains(rule.id());
          assertThat(project.run("explain", rule.id()).out()).contains("What goes wrong");
        });
  }

  @ParameterizedTest
  @EnumSource
  void everyCommandHasHelpAndCompletion(Verb verb) {
    assertThat(project.run(verb.toString(), "--help").out())
        .startsWith("Usage: cqlvet " + verb)
        .contains("Examples:");
    assertThat(project.run("--help").out()).contains("\n  " + verb + " ");
    assertThat(project.run("completion").out()).contains("_picocli_cqlvet_" + verb);
  }
}
