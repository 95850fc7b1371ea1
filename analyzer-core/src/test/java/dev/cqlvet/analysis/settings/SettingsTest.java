package dev.cqlvet.analysis.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.analysis.result.RulePage;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.source.project.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private record Known(String id, Level level) implements RuleInfo {
    @Override
    public RulePage page() {
      throw new AssertionError("settings read no page");
    }
  }

  private static final Known DROPPED = new Known("ttl-dropped", Level.WARNING);
  private static final Known FILTERING = new Known("allow-filtering", Level.NOTE);

  @TempDir private Path root;

  @Test
  void readsEveryKey() throws IOException {
    Settings settings =
        load(
            """
            dialect = "scylla"
            schema = ["db/schema.cql", 'ops\\ddl']
            schema-complete = true
            exclude = "legacy"
            level = "error"
            fail-on = "never"
            baseline = "cqlvet.baseline"
            min-understood = 0.9
            [rules]
            ttl-dropped = "off"
            allow-filtering = "Error"
            [variables]
            keyspace = "shop"
            app.replicas = 3
            [[ignore]]
            path = "db/V1__*.cql"
            rule = "allow-filtering"
            reason = "applied"
            """);
    assertThat(settings.dialect()).isEqualTo(Dialect.SCYLLA);
    assertThat(settings.schema())
        .containsExactly(root.resolve("db/schema.cql"), root.resolve("ops/ddl"));
    assertThat(settings.schemaComplete()).isTrue();
    assertThat(settings.exclude()).singleElement().matches(g -> g.matches(root.resolve("legacy")));
    assertThat(settings.level()).isEqualTo(Level.ERROR);
    assertThat(settings.failOn()).isEmpty();
    assertThat(settings.baseline()).contains(root.resolve("cqlvet.baseline"));
    assertThat(settings.minUnderstood()).isEqualTo(0.9);
    assertThat(settings.levelOf(DROPPED)).isEmpty();
    assertThat(settings.levelOf(FILTERING)).contains(Level.ERROR);
    assertThat(settings.variables()).isEqualTo(Map.of("keyspace", "shop", "app.replicas", "3"));
    assertThat(settings.isIgnored("db/V1__init.cql", "allow-filtering")).isTrue();
    assertThat(settings.isIgnored("db/V1__init.cql", "ttl-dropped")).isFalse();
    assertThat(settings.isIgnored("db/V2__more.cql", "allow-filtering")).isFalse();
  }

  @Test
  void emptyFileLeavesTheDefaults() throws IOException {
    Settings settings = load("");
    assertThat(settings.dialect()).isEqualTo(Dialect.CASSANDRA);
    assertThat(settings.level()).isEqualTo(Level.WARNING);
    assertThat(settings.failOn()).contains(Level.WARNING);
    assertThat(settings.levelOf(FILTERING)).contains(Level.NOTE);
  }

  @Test
  void whatFailsTheScanIsShown() {
    assertThat(Settings.builder(root).failOn(Optional.of(Level.NOTE)).build().level())
        .isEqualTo(Level.NOTE);
  }

  @Test
  void isFoundUpwardsButNotBeyondTheRepository() throws IOException {
    Files.writeString(root.resolve("cqlvet.toml"), "dialect = 'scylla'\r\n", UTF_16);
    Files.createDirectories(root.resolve("app/db"));
    assertThat(settingsOf(root.resolve("app/db")).dialect()).isEqualTo(Dialect.SCYLLA);
    Files.createDirectories(root.resolve("app/.git"));
    assertThat(settingsOf(root.resolve("app/db")).dialect()).isEqualTo(Dialect.CASSANDRA);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          fail_on = 'error'              | unknown key `fail_on`; did you mean `fail-on`?
          dialect = 'scyla'              | unknown dialect `scyla`; did you mean `scylla`?
          [rules]~ttl-droped = 'off'     | unknown rule `ttl-droped`; did you mean `ttl-dropped`?
          [rules]~ttl-dropped = 'warn'   | unknown level `warn`; did you mean `warning`?
          [rules]~baseline = 'b'         | `baseline` must come before the first [table]
          [variables]~fail-on = 'error'  | `fail-on` must come before the first [table]
          rules = ['ttl-dropped']        | `rules` must be a table
          schema-complete = 'yes'        | `schema-complete` must be true or false
          min-understood = 90            | `min-understood` is a share from 0 to 1
          min-understood = '90%'         | `min-understood` is a share from 0 to 1
          exclude = ['']                 | `exclude` must be a string that is not empty
          [ignore]~path = 'a'            | each under [[ignore]]
          [[ignore]]~path = 'a'~rule = 'ttl-dropped' | an [[ignore]] has no `reason`
          [[ignore]]~paths = 'a'         | unknown key `paths`; did you mean `path`?
          ~dialect = scylla              | cqlvet.toml:2: not valid TOML
          """)
  void namesWhatIsWrong(String lines, String message) {
    assertThatThrownBy(() -> load(lines.replace('~', '\n')))
        .isInstanceOf(SettingsException.class)
        .hasMessageStartingWith("cqlvet.toml")
        .hasMessageContaining(message)
        .hasMessageNotContaining("\n");
  }

  private Settings load(String text) throws IOException {
    Files.writeString(root.resolve("cqlvet.toml"), text);
    return settingsOf(root);
  }

  private static Settings settingsOf(Path directory) {
    return Settings.load(Scope.of(directory, List.of()), List.of(DROPPED, FILTERING)).build();
  }
}
