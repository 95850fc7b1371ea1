package dev.cqlvet.analysis.settings;

import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.source.project.Glob;
import dev.cqlvet.source.project.Project;
import dev.cqlvet.source.project.Scope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Everything that a user decides about a scan. Paths are absolute.
 *
 * @param scope what is scanned
 * @param dialect the servers that an error must hold for
 * @param schema further files or directories that hold the schema
 * @param schemaComplete whether a table that the schema lacks is an error
 * @param exclude what is left out
 * @param level the least level that is shown
 * @param failOn the least level that fails the scan; empty if none does
 * @param baseline the file of accepted findings
 * @param minUnderstood the share of statements, from 0 to 1, below which the scan fails
 * @param rules the levels that differ from the rules' own, by id; empty where a rule is off
 * @param variables the values of templates' placeholders
 * @param ignores suppressions for files that cannot take comments
 * @param outputs the files that reports will be written to
 */
public record Settings(
    Scope scope,
    Dialect dialect,
    List<Path> schema,
    boolean schemaComplete,
    List<Glob> exclude,
    Level level,
    Optional<Level> failOn,
    Optional<Path> baseline,
    double minUnderstood,
    Map<String, Optional<Level>> rules,
    Map<String, String> variables,
    List<Ignore> ignores,
    List<Path> outputs) {

  public Settings {
    schema = List.copyOf(schema);
    exclude = List.copyOf(exclude);
    rules = Collections.unmodifiableMap(new TreeMap<>(rules));
    variables = Collections.unmodifiableMap(new TreeMap<>(variables));
    ignores = List.copyOf(ignores);
    outputs = List.copyOf(outputs);
  }

  /** Starts from the defaults. */
  public static Builder builder(Scope scope) {
    return new Builder(scope);
  }

  /** Starts from the defaults, for one directory that reports' paths are relative to. */
  public static Builder builder(Path directory) {
    Path root = directory.toAbsolutePath().normalize();
    return builder(new Scope(root, List.of(root), List.of(), List.of(), _ -> true));
  }

  /**
   * Starts from the scope's {@code cqlvet.toml}, if it has one.
   *
   * @param rules those that the file may name
   * @throws SettingsException if the file is not valid
   */
  public static Builder load(Scope scope, List<? extends RuleInfo> rules) {
    Builder builder = builder(scope);
    scope.settingsFile().ifPresent(file -> new SettingsFile(file, rules, builder).read(scope));
    return builder;
  }

  /**
   * Finds the files to scan.
   *
   * @throws SettingsException if a report would replace one of them
   */
  public Project openProject() {
    Project project = Project.open(scope, exclude, schema);
    for (Path output : outputs) {
      if (Files.exists(output) && inputs(project).anyMatch(output::equals)) {
        throw new SettingsException(
            "the scan reads " + scope.display(output) + ", so it will not write over it");
      }
    }
    return project;
  }

  private Stream<Path> inputs(Project project) {
    Stream<Path> sources =
        Stream.of(project.javaFiles(), project.cqlFiles(), project.configurationFiles())
            .flatMap(List::stream)
            .map(file -> scope.resolve(file.path()));
    return Stream.concat(
        sources, Stream.of(scope.settingsFile(), baseline).flatMap(Optional::stream));
  }

  /** The level of a rule's findings; empty if it is off. */
  public Optional<Level> levelOf(RuleInfo rule) {
    return rules.getOrDefault(rule.id(), Optional.of(rule.level()));
  }

  /** Whether an {@link Ignore} covers a rule in the file that reports show under this path. */
  public boolean isIgnored(String path, String rule) {
    return ignores.stream()
        .anyMatch(
            ignore -> ignore.rule().equals(rule) && ignore.path().matches(scope.resolve(path)));
  }

  /** Collects settings. A later value replaces an earlier one, and a list is added to. */
  public static final class Builder {
    private final Scope scope;
    private final List<Path> schema = new ArrayList<>();
    private final List<Glob> exclude = new ArrayList<>();
    private final Map<String, Optional<Level>> rules = new TreeMap<>();
    private final Map<String, String> variables = new TreeMap<>();
    private final List<Ignore> ignores = new ArrayList<>();
    private final List<Path> outputs = new ArrayList<>();
    private Dialect dialect = Dialect.CASSANDRA;
    private boolean schemaComplete;
    private Optional<Level> level = Optional.empty();
    private Optional<Level> failOn = Optional.of(Level.WARNING);
    private Optional<Path> baseline = Optional.empty();
    private double minUnderstood;

    private Builder(Scope scope) {
      this.scope = scope;
    }

    public Builder dialect(Dialect dialect) {
      this.dialect = dialect;
      return this;
    }

    public Builder schema(Path path) {
      schema.add(path.toAbsolutePath().normalize());
      return this;
    }

    public Builder schemaComplete(boolean schemaComplete) {
      this.schemaComplete = schemaComplete;
      return this;
    }

    public Builder exclude(Glob pattern) {
      exclude.add(pattern);
      return this;
    }

    public Builder level(Level level) {
      this.level = Optional.of(level);
      return this;
    }

    public Builder failOn(Optional<Level> failOn) {
      this.failOn = failOn;
      return this;
    }

    public Builder baseline(Path file) {
      baseline = Optional.of(file.toAbsolutePath().normalize());
      return this;
    }

    /** Asks for every finding, as a new baseline needs them. */
    public Builder everyFinding() {
      baseline = Optional.empty();
      return level(Level.NOTE);
    }

    public Builder minUnderstood(double share) {
      if (!(share >= 0 && share <= 1)) {
        throw new SettingsException("`min-understood` is a share from 0 to 1, such as 0.9");
      }
      minUnderstood = share;
      return this;
    }

    public Builder rule(String id, Optional<Level> level) {
      rules.put(id, level);
      return this;
    }

    public Builder variable(String name, String value) {
      variables.put(name, value);
      return this;
    }

    public Builder ignore(Ignore ignore) {
      ignores.add(ignore);
      return this;
    }

    public Builder output(Path file) {
      outputs.add(file.toAbsolutePath().normalize());
      return this;
    }

    public Settings build() {
      // What fails a scan is shown, unless the user says otherwise.
      Level shown = level.or(() -> failOn.filter(Level.NOTE::equals)).orElse(Level.WARNING);
      return new Settings(
          scope,
          dialect,
          schema,
          schemaComplete,
          exclude,
          shown,
          failOn,
          baseline,
          minUnderstood,
          rules,
          variables,
          ignores,
          outputs);
    }
  }
}
