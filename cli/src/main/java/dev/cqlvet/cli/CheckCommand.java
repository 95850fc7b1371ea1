package dev.cqlvet.cli;

import dev.cqlvet.analysis.fix.Fixer;
import dev.cqlvet.analysis.result.Fix.Safety;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.DemoScripts;
import dev.cqlvet.report.Format;
import dev.cqlvet.report.ReportException;
import dev.cqlvet.report.ReportFile;
import dev.cqlvet.report.text.DiffView;
import dev.cqlvet.report.text.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code cqlvet check}: scans, fixes if asked to, and writes the reports. */
final class CheckCommand implements Command {
  private final Argument<Format> format;
  private final Output output;
  private final Argument<ReportFile> reports;
  private final Argument<Level> level;
  private final Argument<Optional<Level>> failOn;
  private final ScanArguments arguments;
  private final Argument<Path> baseline;
  private final Argument<Path> demos;
  private final Argument<String> diff;
  private final Argument<String> fix;
  private final Argument<String> unsafeFixes;

  CheckCommand(Syntax syntax) {
    format = syntax.choice("--format", "FORMAT", "The report's form.", ReportFile.formats());
    output = new Output(syntax);
    reports =
        syntax.option(
            "--report",
            "FORMAT:FILE",
            "Write a further report. Repeatable.",
            text -> ReportFile.parse(text, syntax.directory()));
    level =
        syntax.choice(
            "--level", "LEVEL", "Show findings from this level (warning).", Choices.levels());
    failOn =
        syntax.choice(
            "--fail-on", "LEVEL", "Exit 1 from this level (warning).", Choices.thresholds());
    arguments = new ScanArguments(syntax);
    baseline = syntax.path("--baseline", "FILE", "Report only what this baseline lacks.");
    demos = syntax.path("--demos", "DIR", "Write each demonstration there as CQL scripts.");
    diff = syntax.flag("--diff", "Print the fixes as a patch, instead of the report.");
    fix = syntax.flag("--fix", "Apply the safe fixes, and report what is left.");
    unsafeFixes =
        syntax.flag("--unsafe-fixes", "With --fix or --diff, also the fixes that make a choice.");
    syntax.examples(
        "  cqlvet                                  scan the working directory",
        "  cqlvet src/main/java/Dao.java           one file, seen with its project",
        "  cqlvet --report sarif:cqlvet.sarif      text on the screen, SARIF in a file",
        "  cqlvet --baseline cqlvet.baseline       only new findings",
        "  cqlvet --diff --unsafe-fixes            every fix, without applying any",
        "",
        "Exit status: 0 clean, 1 findings at or above --fail-on, 2 cqlvet could not do its job.");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    checkFixFlags();
    Format chosen = format.value().orElse(Format.TEXT);
    List<ReportFile> files = reports.values();
    WatchedScan scan = new WatchedScan(settings(files), terminal);
    Fixer.Result outcome =
        fix.isGiven()
            ? new Fixer(scan.settings().scope().root(), safety()).fix(scan::run)
            : new Fixer.Result(0, List.of(), scan.run());
    ScanResult result = outcome.remaining();
    Gate gate = scan.conclude(result);
    outcome.failures().forEach(terminal::error);
    if (fix.isGiven()) {
      terminal.say("Fixed " + Wording.count(outcome.fixed(), "finding") + ".");
    }
    // The files come first, so that a closed pipe loses none of them.
    boolean isSaved = save(files, result, terminal);
    output.write(terminal, content(chosen, result));
    if (chosen != Format.TEXT || diff.isGiven() || output.file().isPresent()) {
      scan.summarise(result);
    }
    gate.shortfall().ifPresent(terminal::error);
    return isSaved && outcome.failures().isEmpty() ? ExitStatus.ofCheck(gate) : ExitStatus.BROKEN;
  }

  /** Writes the further reports and the demonstrations. One that fails costs no other. */
  private boolean save(List<ReportFile> files, ScanResult result, Terminal terminal) {
    List<Runnable> writes = new ArrayList<>();
    files.forEach(file -> writes.add(() -> file.write(result)));
    demos.value().ifPresent(directory -> writes.add(() -> DemoScripts.write(result, directory)));
    boolean isSaved = true;
    for (Runnable write : writes) {
      try {
        write.run();
      } catch (ReportException e) {
        terminal.error(String.valueOf(e.getMessage()));
        isSaved = false;
      }
    }
    return isSaved;
  }

  private void checkFixFlags() {
    if (diff.isGiven() && fix.isGiven()) {
      throw new CommandException("--diff shows the fixes and --fix applies them: give only one");
    }
    if (diff.isGiven() && format.isGiven()) {
      throw new CommandException("--diff takes the report's place: use --report, not --format");
    }
    if (unsafeFixes.isGiven() && !diff.isGiven() && !fix.isGiven()) {
      throw new CommandException("--unsafe-fixes needs --fix or --diff");
    }
  }

  private Settings settings(List<ReportFile> files) {
    Settings.Builder settings = arguments.settings();
    level.value().ifPresent(settings::level);
    failOn.value().ifPresent(settings::failOn);
    baseline.value().ifPresent(settings::baseline);
    output.file().ifPresent(settings::output);
    files.forEach(report -> settings.output(report.file()));
    return settings.build();
  }

  private Safety safety() {
    return unsafeFixes.isGiven() ? Safety.UNSAFE : Safety.SAFE;
  }

  private Output.Content content(Format chosen, ScanResult result) {
    return diff.isGiven()
        ? (palette, out) -> DiffView.write(Fixer.preview(result.findings(), safety()), palette, out)
        : (palette, out) -> chosen.write(result, palette, out);
  }
}
