package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.schema.Column;
import dev.cqlvet.semantics.typed.Condition;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;

/** What the IF clause of a write tests. */
public final class Conditions {
  private Conditions() {}

  /** The columns that it tests. */
  public static List<String> tested(WriteRun write) {
    return write.tests().stream()
        .flatMap(test -> test.columns().stream())
        .map(Column::name)
        .toList();
  }

  /** Whether another client can win the row first. Asking that it exists claims nothing. */
  public static boolean isContested(WriteRun write) {
    return write.typed().condition().filter(Condition.NotExists.class::isInstance).isPresent()
        || write.tests().stream()
            .anyMatch(
                test -> !(test.operator() == Operator.NE && test.value() instanceof Expr.Null));
  }
}
