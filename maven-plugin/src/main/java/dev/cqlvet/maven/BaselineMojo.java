package dev.cqlvet.maven;

import dev.cqlvet.analysis.baseline.Baseline;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.text.Wording;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Accepts today's findings, so that later checks report only new ones. It covers the whole project
 * whichever modules are selected, since they all share the file.
 */
@Mojo(name = "baseline", threadSafe = true)
public final class BaselineMojo extends ScanMojo {
  @Override
  void execute(Reactor reactor) {
    Settings.Builder settings = settings(reactor.wholeProject(), reactor.top());
    Optional<Path> configured = settings.build().baseline();
    Path file = configured.orElseGet(() -> reactor.top().resolve("cqlvet.baseline"));
    Baseline baseline = Baseline.accepting(scan(settings.everyFinding().output(file).build()));
    baseline.write(file);
    getLog().info("Accepted " + Wording.count(baseline.size(), "finding") + " in " + file);
    if (configured.isEmpty()) {
      getLog().info("To use it, add `baseline = \"cqlvet.baseline\"` to cqlvet.toml.");
    }
  }
}
