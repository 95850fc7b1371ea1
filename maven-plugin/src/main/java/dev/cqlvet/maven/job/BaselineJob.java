package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.Analyzer;
import dev.cqlvet.analysis.baseline.Baseline;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.maven.job.Reply.Kind;
import dev.cqlvet.report.text.Wording;
import dev.cqlvet.rules.Catalogue;
import java.nio.file.Path;
import java.util.Optional;

/** Accepts today's findings in the whole project. */
record BaselineJob(Build build, BuildLog log) {
  void run() {
    Settings.Builder builder = build.settings(build.wholeProject());
    Optional<Path> configured = builder.build().baseline();
    Path file = configured.orElseGet(() -> build.top().resolve("cqlvet.baseline"));
    Settings settings = builder.everyFinding().output(file).build();
    Gate gate = new Gate(settings, Analyzer.scan(settings, Catalogue.rules()));
    log.problems(gate);
    Baseline baseline = Baseline.accepting(gate);
    baseline.write(file);
    log.say(Kind.INFO, "Accepted " + Wording.count(baseline.size(), "finding") + " in " + file);
    if (configured.isEmpty()) {
      log.say(Kind.INFO, "To use it, add `baseline = \"cqlvet.baseline\"` to cqlvet.toml.");
    }
  }
}
