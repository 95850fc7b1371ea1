package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.maven.job.Reply.Kind;
import dev.cqlvet.report.DemoScripts;
import dev.cqlvet.report.ReportFile;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.rules.Catalogue;

/** Scans the selected modules, writes the reports, and judges the result. */
record CheckJob(Build build, BuildLog log) {
  void run() {
    Settings settings = build.settings(build.selectedModules()).build();
    Gate gate = new Gate(settings, Analyzer.scan(settings, Catalogue.rules()));
    log.problems(gate);
    log.findings(gate);
    for (ReportFile file : build.reports()) {
      file.write(gate.result());
      log.say(Kind.INFO, "Wrote " + file.file());
    }
    build.demos().ifPresent(directory -> DemoScripts.write(gate.result(), directory));
    judge(gate);
  }

  private void judge(Gate gate) {
    if (gate.isBroken()) {
      log.say(Kind.BROKEN, "cqlvet could not do its job; the log above says why");
    } else if (gate.failingFindings() > 0) {
      log.say(
          Kind.FAILED,
          "cqlvet has %s at or above the level %s"
              .formatted(
                  Wording.count(gate.failingFindings(), "finding"),
                  gate.settings().failOn().orElseThrow()));
    } else {
      gate.shortfall().ifPresent(shortfall -> log.say(Kind.FAILED, shortfall));
    }
  }
}
