package dev.cqlvet.cli;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.text.FrontEnd;
import dev.cqlvet.report.text.Summary;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.source.Problem;
import java.util.List;

/** A scan at a terminal: its progress, and what it has to say beside its report. */
record WatchedScan(Settings settings, Terminal terminal) {
  ScanResult run() {
    return run(Catalogue.rules());
  }

  /** Only reads the statements and the schema, for a command that lists them. */
  static Gate withoutRules(ScanArguments arguments, Output output, Terminal terminal) {
    Settings.Builder settings = arguments.settings().everyFinding();
    output.file().ifPresent(settings::output);
    WatchedScan scan = new WatchedScan(settings.build(), terminal);
    return scan.conclude(scan.run(List.of()));
  }

  private ScanResult run(List<Rule> rules) {
    return Progress.during(terminal, () -> Analyzer.scan(settings, rules));
  }

  /** Names each file that was not analysed in full. */
  Gate conclude(ScanResult result) {
    Gate gate = new Gate(settings, result);
    for (Problem problem : result.problems()) {
      String message = problem.path() + ": " + problem.message();
      if (gate.isFatal(problem)) {
        terminal.error(message);
      } else {
        terminal.warn(message);
      }
    }
    return gate;
  }

  void summarise(ScanResult result) {
    Summary.lines(result, FrontEnd.COMMAND_LINE).forEach(terminal::say);
  }
}
