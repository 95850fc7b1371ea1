package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.source.Span;
import java.util.Optional;

/**
 * A test on a run's path of whether a query found a row.
 *
 * @param query what was asked
 * @param isMissing whether the path is the one on which there was none
 * @param at the test
 */
public record Absence(QueryRun query, boolean isMissing, Span at) {
  /** The test of a query's answer that leads to a run, if there is one. */
  public static Optional<Absence> before(Run run, QueryRun query) {
    Supposition missing = new Supposition(query, 0);
    Supposition found = new Supposition(query, 1);
    for (Guard guard : run.context().guards()) {
      Optional<Boolean> ifMissing = missing.truth(guard.condition());
      if (ifMissing.isPresent()
          && found.truth(guard.condition()).equals(Optional.of(!ifMissing.get()))) {
        return Optional.of(new Absence(query, ifMissing.get() == guard.holds(), guard.at()));
      }
    }
    return Optional.empty();
  }
}
