package dev.cqlvet.maven.job;

/** The work of each goal. */
public enum Job {
  CHECK,
  BASELINE;

  void run(Build build, BuildLog log) {
    switch (this) {
      case CHECK -> new CheckJob(build, log).run();
      case BASELINE -> new BaselineJob(build, log).run();
    }
  }
}
