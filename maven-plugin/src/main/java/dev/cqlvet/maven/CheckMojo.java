package dev.cqlvet.maven;

import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.DemoScripts;
import dev.cqlvet.report.Format;
import dev.cqlvet.report.ReportFile;
import dev.cqlvet.report.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Scans the CQL files and Java sources of the selected modules, and writes target/cqlvet.sarif. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends ScanMojo {
  /** The least level that is shown: note, warning or error. */
  @Parameter(property = "cqlvet.level")
  private @Nullable String level;

  /** The least level that fails the build: note, warning, error or never. */
  @Parameter(property = "cqlvet.failOn")
  private @Nullable String failOn;

  /** The share of statements, from 0 to 1, that must be understood. */
  @Parameter(property = "cqlvet.minUnderstood")
  private @Nullable Double minUnderstood;

  /** Further reports, each as FORMAT:FILE, relative to the top of the project. */
  @Parameter(property = "cqlvet.reports")
  private List<String> reports = List.of();

  /** A directory for the demonstrations as CQL scripts, relative to the top of the project. */
  @Parameter(property = "cqlvet.demos")
  private @Nullable String demos;

  @Override
  void execute(Reactor reactor) throws MojoExecutionException, MojoFailureException {
    List<ReportFile> files = reportFiles(reactor);
    Gate gate = scan(settings(reactor, files));
    new BuildLog(getLog(), gate).findings();
    for (ReportFile file : files) {
      file.write(gate.result());
      getLog().info("Wrote " + file.file());
    }
    if (demos != null) {
      DemoScripts.write(gate.result(), reactor.top().resolve(demos));
    }
    judge(gate);
  }

  private Settings settings(Reactor reactor, List<ReportFile> files) {
    Settings.Builder settings = settings(reactor.selectedModules(), reactor.top());
    Optional.ofNullable(level).map(Choices.levels()::named).ifPresent(settings::level);
    Optional.ofNullable(failOn).map(Choices.thresholds()::named).ifPresent(settings::failOn);
    Optional.ofNullable(minUnderstood).ifPresent(settings::minUnderstood);
    files.forEach(report -> settings.output(report.file()));
    return settings.build();
  }

  private List<ReportFile> reportFiles(Reactor reactor) {
    List<ReportFile> files = new ArrayList<>();
    files.add(new ReportFile(Format.SARIF, reactor.buildDirectory().resolve("cqlvet.sarif")));
    reports.forEach(text -> files.add(ReportFile.parse(text.strip(), reactor.top())));
    return files;
  }

  private static void judge(Gate gate) throws MojoExecutionException, MojoFailureException {
    if (gate.isBroken()) {
      throw new MojoExecutionException("cqlvet could not do its job; the log above says why");
    }
    if (gate.failingFindings() > 0) {
      throw new MojoFailureException(
          "cqlvet has %s at or above the level %s"
              .formatted(
                  Wording.count(gate.failingFindings(), "finding"),
                  gate.settings().failOn().orElseThrow()));
    }
    Optional<String> shortfall = gate.shortfall();
    if (shortfall.isPresent()) {
      throw new MojoFailureException(shortfall.get());
    }
  }
}
