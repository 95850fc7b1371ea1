package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Clauses;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.TextEdit;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.javasrc.fact.Setting;
import java.util.Optional;

/** The IF clause that asks only whether a write's row exists. */
public final class Existence {
  private Existence() {}

  /** What follows the word IF. */
  public static String condition(WriteRun write) {
    return write.isInsert() ? "NOT EXISTS" : "EXISTS";
  }

  /** Whether the server takes a condition on this write at all. */
  public static boolean canBeTested(WriteRun write) {
    return Keys.namesOneRow(write) && !write.usage().evident().hasCounters();
  }

  /** Adds it, unless that would make a whole batch conditional, or void a timestamp. */
  public static Optional<Fix> fix(Program program, WriteRun write) {
    if (!canBeTested(write)
        || program.batchOf(write).isPresent()
        || write.typed().timestamp().isPresent()
        || write.setting(Setting.Option.TIMESTAMP).isPresent()) {
      return Optional.empty();
    }
    TextEdit edit = Clauses.condition(write.typed().source(), condition(write));
    return write.written().fix("add `IF " + condition(write) + "`", Fix.Safety.UNSAFE, edit);
  }
}
