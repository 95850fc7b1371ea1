package dev.cqlvet.cli;

import dev.cqlvet.analysis.baseline.Baseline;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.source.project.Scope;
import java.nio.file.Path;
import java.util.Optional;

/** {@code cqlvet baseline}: writes down the findings that a team accepts for now. */
final class BaselineCommand implements Command {
  private final Argument<Path> output;
  private final ScanArguments arguments;

  BaselineCommand(Syntax syntax) {
    output = syntax.path("--output", "FILE", "The baseline; by default, that of cqlvet.toml.");
    arguments = new ScanArguments(syntax);
    syntax.examples(
        "  cqlvet baseline --output cqlvet.baseline", "  cqlvet --baseline cqlvet.baseline");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    Settings.Builder settings = arguments.settings();
    Path file =
        output
            .value()
            .or(() -> configured(settings.build()))
            .orElseThrow(() -> new CommandException("name the baseline with --output FILE"));
    WatchedScan scan = new WatchedScan(settings.everyFinding().output(file).build(), terminal);
    Baseline baseline = Baseline.accepting(scan.conclude(scan.run()));
    baseline.write(file);
    terminal.say(
        "Accepted %s in %s."
            .formatted(
                Wording.count(baseline.size(), "finding"),
                scan.settings().scope().display(file.normalize())));
    return ExitStatus.CLEAN;
  }

  /** A scan of a part of the project would drop the entries of the rest. */
  private static Optional<Path> configured(Settings settings) {
    Scope scope = settings.scope();
    return scope
        .settingsFile()
        .filter(file -> scope.directories().contains(file.getParent()))
        .flatMap(_ -> settings.baseline());
  }
}
