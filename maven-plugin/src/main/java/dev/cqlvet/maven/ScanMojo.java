package dev.cqlvet.maven;

import dev.cqlvet.maven.job.Job;
import dev.cqlvet.maven.job.Key;
import dev.cqlvet.maven.job.Reply;
import dev.cqlvet.maven.job.Request;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    MavenProject leader = reactor.leader();
    if (!leader.equals(project)) {
      getLog().info("Scanned together with " + leader.getArtifactId() + ".");
      return;
    }
    for (Reply reply : run(reactor)) {
      switch (reply.kind()) {
        case INFO -> getLog().info(reply.text());
        case WARNING -> getLog().warn(reply.text());
        case ERROR -> getLog().error(reply.text());
        case FAILED -> throw new MojoFailureException(reply.text());
        case BROKEN -> throw new MojoExecutionException(reply.text());
      }
    }
  }

  /** The goal's work, which is done once for all the modules that share the scan. */
  abstract Job job();

  Request request(Reactor reactor) {
    Request request = new Request();
    request.addIfSet(Key.TOP, reactor.top());
    request.addEach(Key.ROOT, reactor.roots());
    request.addEach(Key.MODULE, reactor.covered());
    request.addIfSet(Key.DIALECT, dialect);
    request.addEach(Key.SCHEMA, schema);
    request.addIfSet(Key.SCHEMA_COMPLETE, schemaComplete);
    request.addEach(Key.EXCLUDE, excludes);
    request.addIfSet(Key.BASELINE, baseline);
    withProperties("cqlvet.rules.", rules)
        .forEach((rule, level) -> request.add(Key.RULE, rule, level));
    withProperties("cqlvet.variables.", variables)
        .forEach((name, value) -> request.add(Key.VARIABLE, name, value));
    ignores.forEach(ignore -> ignore.addTo(request));
    return request;
  }

  private List<Reply> run(Reactor reactor) throws MojoExecutionException {
    try {
      return new Fork(plugin.getPluginArtifact().getFile(), job()).run(() -> request(reactor));
    } catch (IOException e) {
      throw new MojoExecutionException("cqlvet's JVM has failed: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("cqlvet was interrupted", e);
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
