package dev.cqlvet.analysis.demo;

import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.semantics.typed.Restriction;

/** Writes by another client, made so that it shows which of two writes took effect. */
public final class Rivals {
  /** What a demonstration with replica lag assumes. */
  public static final String LAG_CAVEAT =
      "replica lag is modelled, and not checked against a server";

  private Rivals() {}

  /** A write that leaves the row otherwise than the user's does with sample 2. */
  public static Line of(Stage stage, WriteRun write) {
    boolean storesOnlyLiterals =
        write.storesData()
            && write.liveChanges().stream()
                .flatMap(change -> change.operand().stream())
                .noneMatch(Filling::isOpen);
    return storesOnlyLiterals && !stage.table().hasCounters() ? stage.delete() : stage.seed();
  }

  /** A write after which the first test of the user's IF clause does not hold. */
  public static Line breaking(Stage stage, WriteRun write) {
    if (!(write.tests().getFirst() instanceof Restriction.OnColumn test)) {
      return stage.delete();
    }
    String column = test.column().name();
    String value =
        switch (test.operator()) {
          case EQ, IN ->
              stage.sample(column, stage.sample(column, 3).equals(stage.initial(column)) ? 4 : 3);
          case NE ->
              Filling.isOpen(test.value())
                  ? stage.sample(column, Samples.HIGHEST)
                  : test.value().source().range().of(write.written().text().text());
          // No comparison holds for a missing value.
          default -> "null";
        };
    return stage.update(stage.name(column) + " = " + value);
  }
}
