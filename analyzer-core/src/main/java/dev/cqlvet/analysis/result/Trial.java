package dev.cqlvet.analysis.result;

import dev.cqlvet.source.Span;
import java.util.List;

/**
 * One run of a demonstration.
 *
 * @param steps what was run after the table was created; the last one shows the outcome
 * @param outcome the executor's answer to the last step
 * @param script the same run as a script that needs nothing else, for {@code cqlvet run} or cqlsh
 */
public record Trial(List<Step> steps, Outcome outcome, String script) {
  /** The first statement of every script, by which a later scan tells it from the user's. */
  public static final String OPENING = "DROP KEYSPACE IF EXISTS cqlvet_demo";

  public Trial {
    steps = List.copyOf(steps);
    script = Passwords.hide(script);
  }

  /**
   * One line of a demonstration.
   *
   * @param cql a statement with its semicolon, or a directive such as {@code -- @advance 60s}
   * @param note what the step stands for, such as "another client"; may be empty
   * @param location the user's code behind the step, or else the finding's primary location
   * @param stored the rows of the table after the step, with each cell's remaining TTL
   */
  public record Step(String cql, String note, Span location, Outcome.Rows stored) {
    public Step {
      cql = Passwords.hide(cql);
    }
  }
}
