package dev.cqlvet.maven;

import dev.cqlvet.maven.job.Job;
import dev.cqlvet.maven.job.Key;
import dev.cqlvet.maven.job.Request;
import java.util.List;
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
  Job job() {
    return Job.CHECK;
  }

  @Override
  Request request(Reactor reactor) {
    Request request = super.request(reactor);
    request.addIfSet(Key.LEVEL, level);
    request.addIfSet(Key.FAIL_ON, failOn);
    request.addIfSet(Key.MIN_UNDERSTOOD, minUnderstood);
    request.add(Key.REPORT, "sarif:" + reactor.buildDirectory().resolve("cqlvet.sarif"));
    request.addEach(Key.REPORT, reports);
    request.addIfSet(Key.DEMOS, demos);
    return request;
  }
}
