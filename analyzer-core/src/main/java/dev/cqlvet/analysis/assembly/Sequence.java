package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import java.util.List;

/**
 * Statements that run in this order: one script, or a directory's migrations.
 *
 * @param statements one or more
 * @param includesOthers whether cqlsh's SOURCE runs further files in between
 */
record Sequence(List<Source> statements, Direction direction, boolean includesOthers) {
  enum Direction {
    FORWARD,
    /** They take a migration back, so they tell nothing of the schema that is in use. */
    BACKWARD
  }

  /** Whether other files, or migrations in Java, may run between its statements. */
  boolean isInterleaved() {
    return includesOthers || statements.getFirst().home() == Written.Home.MIGRATION;
  }
}
