package dev.cqlvet.analysis.result;

import java.util.List;
import java.util.Optional;

/** What came of running a finding's statements. A refuted finding is never reported. */
public sealed interface Demonstration {
  /**
   * The executor showed the hazard.
   *
   * @param asWritten the run of the user's statements
   * @param fixed the run with the remedy; empty for a refused statement with no evident remedy
   * @param caveats what was assumed, such as an inferred table; each is one line
   */
  record Confirmed(Trial asWritten, Optional<Trial> fixed, List<String> caveats)
      implements Demonstration {
    public Confirmed {
      caveats = List.copyOf(caveats);
    }
  }

  /**
   * The statements could not be run.
   *
   * @param reason why, on one line
   */
  record NotRun(String reason) implements Demonstration {}
}
