package dev.cqlvet.maven;

import dev.cqlvet.maven.job.IgnoreParameter;
import dev.cqlvet.maven.job.Job;
import dev.cqlvet.maven.job.Parameters;
import dev.cqlvet.maven.job.Reply;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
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

  @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
  @SuppressWarnings("NullAway.Init") // Maven sets it.
  private PluginDescriptor plugin;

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
    Reply reply = run(job(reactor, parameters()));
    reply.lines().forEach(this::log);
    switch (reply.ending()) {
      case PASSED -> {}
      case FAILED -> throw new MojoFailureException(reply.reason());
      case BROKEN -> throw new MojoExecutionException(reply.reason());
    }
  }

  /** The goal's work, which is done once for all the modules that share the scan. */
  abstract Job job(Reactor reactor, Parameters parameters);

  private Parameters parameters() {
    return new Parameters(
        dialect,
        schema,
        schemaComplete,
        excludes,
        baseline,
        withProperties("cqlvet.rules.", rules),
        withProperties("cqlvet.variables.", variables),
        ignores);
  }

  private Reply run(Job job) throws MojoExecutionException {
    List<File> classPath = plugin.getArtifacts().stream().map(Artifact::getFile).toList();
    try {
      return new Fork(plugin.getPluginArtifact().getFile(), classPath).run(job);
    } catch (IOException e) {
      throw new MojoExecutionException("cqlvet's JVM has failed: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("cqlvet was interrupted", e);
    }
  }

  private void log(Reply.Line line) {
    switch (line.severity()) {
      case INFO -> getLog().info(line.text());
      case WARNING -> getLog().warn(line.text());
      case ERROR -> getLog().error(line.text());
    }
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
