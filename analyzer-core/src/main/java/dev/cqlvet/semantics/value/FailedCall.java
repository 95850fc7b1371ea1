package dev.cqlvet.semantics.value;

import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Refusal;

/** The refusal of a call that is well typed, and fails once it is computed. */
public final class FailedCall extends Refusal {
  private static final long serialVersionUID = 1;

  FailedCall(Verdict.Rejected why) {
    super(why.kind(), why.range(), why.message(), why.help());
  }
}
