package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.retry.RetryAnnotations;
import dev.cqlvet.source.Span;
import java.util.Optional;

/** What the traces so far have shown of one method. */
public final class Experience {
  /** The most steps that it has taken. */
  int cost;

  /** Whether it has taken long and done nothing with Cassandra. */
  boolean isDull;

  /** The same, although it was handed a statement. */
  boolean isHarmless;

  /** Whether a trace has followed a call into it. */
  boolean wasFollowed;

  /** Whether a trace had no steps or no depth left to follow one. */
  boolean wasCutOff;

  /** Whether it sends a statement that its callers give it. */
  boolean isWrapper;

  /** The annotation that has it retried. */
  final Optional<Span> retriedBy;

  Experience(JavaMethod method) {
    this.retriedBy = RetryAnnotations.on(method);
  }

  public boolean wasFollowed() {
    return wasFollowed;
  }

  /** Whether its callers' traces show all that it does for them. */
  public boolean isSeenThroughCallers() {
    return wasFollowed && !wasCutOff;
  }

  public void noteWrapper() {
    isWrapper = true;
  }
}
