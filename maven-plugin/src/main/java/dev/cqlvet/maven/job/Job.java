package dev.cqlvet.maven.job;

import java.io.Serializable;

/** What one execution of a goal has to do. */
public sealed interface Job extends Serializable permits CheckJob, BaselineJob {
  void run(Reply reply);
}
