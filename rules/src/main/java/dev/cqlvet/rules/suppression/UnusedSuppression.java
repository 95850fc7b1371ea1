package dev.cqlvet.rules.suppression;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.suppress.Suppressions;

/** A suppression that matches no finding. */
public final class UnusedSuppression extends Rule {
  public UnusedSuppression() {
    super(Suppressions.UNUSED, Level.NOTE);
  }

  /** Its findings depend on those of every other rule, so {@link Suppressions} makes them last. */
  @Override
  public void check(Program program, Findings findings) {}
}
