package dev.cqlvet.maven;

import dev.cqlvet.maven.job.Job;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Accepts today's findings, so that later checks report only new ones. It covers the whole project
 * whichever modules are selected, since they all share the file.
 */
@Mojo(name = "baseline", threadSafe = true)
public final class BaselineMojo extends ScanMojo {
  @Override
  Job job() {
    return Job.BASELINE;
  }
}
