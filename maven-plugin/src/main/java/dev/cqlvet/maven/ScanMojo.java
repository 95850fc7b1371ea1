package dev.cqlvet.maven;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.baseline.BaselineException;
import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.analysis.settings.SettingsException;
import dev.cqlvet.report.ReportException;
import dev.cqlvet.report.text.Printable;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.source.project.Glob;
import dev.cqlvet.source.project.Scope;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * A goal that scans. Its parameters have no defaults of their own: one that is not set leaves that
 * of {@code cqlvet.toml}, or the command line's.
 */
abstract class ScanMojo extends AbstractMojo {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  @SuppressWarnings("NullAway.Init") // Maven sets it.
  private MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  @SuppressWarnings("NullAway.Init") // Maven sets it.
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  @SuppressWarnings("NullAway.Init") // Maven sets it.
  private MojoExecution execution;

  /** Does nothing. */
  @Parameter(property = "cqlvet.skip")
  private boolean skip;

  /** The servers that an error must hold for: cassandra, cassandra-5.0, cassandra-6.0 or scylla. */
  @Parameter(property = "cqlvet.dialect")
  private @Nullable String dialect;

  /** Further files or directories that hold the schema, relative to the top of the project. */
  @Parameter(property = "cqlvet.schema")
  private List<String> schema = List.of();

  /** Whether a table that the schema lacks is an error. */
  @Parameter(property = "cqlvet.schemaComplete")
  private @Nullable Boolean schemaComplete;

  /** What to leave out, as patterns like those of a .gitignore at the top of the project. */
  @Parameter(property = "cqlvet.exclude", alias = "exclude")
  private List<String> excludes = List.of();

  /** The file of accepted findings, relative to the top of the project. */
  @Parameter(property = "cqlvet.baseline")
  private @Nullable String baseline;

  /** Levels by rule: off, note, warning or error. As a property: cqlvet.rules.RULE=LEVEL. */
  @Parameter private Map<String, String> rules = Map.of();

  /** The values of templates' placeholders. As a property: cqlvet.variables.NAME=VALUE. */
  @Parameter private Map<String, String> variables = Map.of();

  /** Suppressions, each with a path, a rule and a reason. As a property: PATH:RULE:REASON. */
  @Parameter(property = "cqlvet.ignore")
  private List<IgnoreParameter> ignores = List.of();

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipped.");
      return;
    }
    Reactor reactor = new Reactor(session, project, execution);
    if (!reactor.leader().equals(project)) {
      getLog().info("Scanned together with " + reactor.leader().getArtifactId() + ".");
      return;
    }
    try {
      execute(reactor);
    } catch (SettingsException | BaselineException | ReportException e) {
      throw new MojoExecutionException(Printable.line(String.valueOf(e.getMessage())));
    }
  }

  /** Does the goal's work, once for all the modules that share the scan. */
  abstract void execute(Reactor reactor) throws MojoExecutionException, MojoFailureException;

  /** The project's {@code cqlvet.toml}, with the parameters on top. */
  final Settings.Builder settings(Scope scope, Path top) {
    Settings.Builder settings = Settings.load(scope, Catalogue.rules());
    Optional.ofNullable(dialect).map(Choices.dialects()::named).ifPresent(settings::dialect);
    Optional.ofNullable(schemaComplete).ifPresent(settings::schemaComplete);
    Optional.ofNullable(baseline).map(top::resolve).ifPresent(settings::baseline);
    schema.forEach(path -> settings.schema(top.resolve(path.strip())));
    excludes.forEach(pattern -> settings.exclude(new Glob(top, pattern.strip())));
    ignores.forEach(ignore -> settings.ignore(ignore.toIgnore(top)));
    withProperties("cqlvet.variables.", variables).forEach(settings::variable);
    withProperties("cqlvet.rules.", rules)
        .forEach((rule, level) ->
            settings.rule(
                Choices.rules(Catalogue.rules()).named(rule).id(),
                Choices.ruleLevels().named(level)));
    return settings;
  }

  /** Scans, and logs each file that was not analysed in full. */
  final Gate scan(Settings settings) {
    Gate gate = new Gate(settings, Analyzer.scan(settings, Catalogue.rules()));
    new BuildLog(getLog(), gate).problems();
    return gate;
  }

  /** Maven cannot fill a map from a property, so each entry is a property of its own. */
  private Map<String, String> withProperties(String prefix, Map<String, String> configured) {
    Map<String, String> all = new TreeMap<>(configured);
    all.replaceAll((_, value) -> value == null ? "" : value);
    all.putAll(GoalSetup.withPrefix(prefix, project.getProperties()));
    all.putAll(GoalSetup.withPrefix(prefix, session.getUserProperties()));
    return all;
  }
}
