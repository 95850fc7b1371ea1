package dev.cqlvet.cli;

import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.source.project.Glob;
import dev.cqlvet.source.project.Scope;
import java.nio.file.Path;

/** The arguments of every command that scans: what to read, and how. */
final class ScanArguments {
  private final Path directory;
  private final Argument<Path> paths;
  private final Argument<Path> schema;
  private final Argument<Dialect> dialect;
  private final Argument<Glob> exclude;

  ScanArguments(Syntax syntax) {
    directory = syntax.directory();
    paths = syntax.paths("Files and directories to scan; by default, the working directory.");
    schema =
        syntax.path(
            "--schema", "PATH", "A further file or directory that holds the schema. Repeatable.");
    dialect =
        syntax.choice(
            "--dialect", "NAME", "The servers that an error must hold for.", Choices.dialects());
    exclude =
        syntax.option(
            "--exclude",
            "PATTERN",
            "Leave out what matches, as in .gitignore. Repeatable.",
            pattern -> new Glob(directory, pattern));
  }

  /** The project's {@code cqlvet.toml}, with these arguments on top. */
  Settings.Builder settings() {
    Settings.Builder settings =
        Settings.load(Scope.of(directory, paths.values()), Catalogue.rules());
    schema.values().forEach(settings::schema);
    dialect.value().ifPresent(settings::dialect);
    exclude.values().forEach(settings::exclude);
    return settings;
  }
}
