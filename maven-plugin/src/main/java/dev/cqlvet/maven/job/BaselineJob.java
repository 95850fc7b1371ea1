package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.baseline.Baseline;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.rules.Catalogue;
import java.nio.file.Path;
import java.util.Optional;

/** Accepts today's findings in the whole project. */
public record BaselineJob(Layout layout, Parameters parameters) implements Job {
  @Override
  public void run(Reply reply) {
    Path top = layout.top().toPath();
    Settings.Builder builder = parameters.settings(layout.wholeProject(), top);
    Optional<Path> configured = builder.build().baseline();
    Path file = configured.orElseGet(() -> top.resolve("cqlvet.baseline"));
    Settings settings = builder.everyFinding().output(file).build();
    Gate gate = new Gate(settings, Analyzer.scan(settings, Catalogue.rules()));
    new BuildLog(reply, gate).problems();
    Baseline baseline = Baseline.accepting(gate);
    baseline.write(file);
    reply.log(
        Reply.Severity.INFO,
        "Accepted " + Wording.count(baseline.size(), "finding") + " in " + file);
    if (configured.isEmpty()) {
      reply.log(
          Reply.Severity.INFO, "To use it, add `baseline = \"cqlvet.baseline\"` to cqlvet.toml.");
    }
  }
}
