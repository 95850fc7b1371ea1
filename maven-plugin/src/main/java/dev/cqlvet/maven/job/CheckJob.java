package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.DemoScripts;
import dev.cqlvet.report.Format;
import dev.cqlvet.report.ReportFile;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.rules.Catalogue;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scans the selected modules, writes the reports, and judges the result. */
public record CheckJob(
    Layout layout,
    Parameters parameters,
    @Nullable String level,
    @Nullable String failOn,
    @Nullable Double minUnderstood,
    File sarif,
    List<String> reports,
    @Nullable String demos)
    implements Job {
  @Override
  public void run(Reply reply) {
    Path top = layout.top().toPath();
    List<ReportFile> files = new ArrayList<>(List.of(new ReportFile(Format.SARIF, sarif.toPath())));
    reports.forEach(text -> files.add(ReportFile.parse(text.strip(), top)));
    Settings settings = settings(files);
    Gate gate = new Gate(settings, Analyzer.scan(settings, Catalogue.rules()));
    BuildLog log = new BuildLog(reply, gate);
    log.problems();
    log.findings();
    for (ReportFile file : files) {
      file.write(gate.result());
      reply.log(Reply.Severity.INFO, "Wrote " + file.file());
    }
    if (demos != null) {
      DemoScripts.write(gate.result(), top.resolve(demos));
    }
    judge(gate, reply);
  }

  private Settings settings(List<ReportFile> files) {
    Settings.Builder settings =
        parameters.settings(layout.selectedModules(), layout.top().toPath());
    Optional.ofNullable(level).map(Choices.levels()::named).ifPresent(settings::level);
    Optional.ofNullable(failOn).map(Choices.thresholds()::named).ifPresent(settings::failOn);
    Optional.ofNullable(minUnderstood).ifPresent(settings::minUnderstood);
    files.forEach(report -> settings.output(report.file()));
    return settings.build();
  }

  private static void judge(Gate gate, Reply reply) {
    if (gate.isBroken()) {
      reply.end(Reply.Ending.BROKEN, "cqlvet could not do its job; the log above says why");
    } else if (gate.failingFindings() > 0) {
      reply.end(
          Reply.Ending.FAILED,
          "cqlvet has %s at or above the level %s"
              .formatted(
                  Wording.count(gate.failingFindings(), "finding"),
                  gate.settings().failOn().orElseThrow()));
    } else {
      gate.shortfall().ifPresent(shortfall -> reply.end(Reply.Ending.FAILED, shortfall));
    }
  }
}
