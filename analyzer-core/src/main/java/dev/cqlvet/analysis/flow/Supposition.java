package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;

/**
 * Works out how a test goes if a query finds so many rows, each with a value in every column.
 *
 * @param query what was asked
 * @param rows how many are supposed
 */
record Supposition(QueryRun query, int rows) {
  /** Empty if the test depends on more than that. */
  Optional<Boolean> truth(Value test) {
    return switch (test) {
      case Value.Constant(Boolean truth, _) -> Optional.of(truth);
      case Value.Result result
          when isAnswer(result) && result.aspect() == Value.Result.Aspect.EXISTS ->
          Optional.of(rows > 0);
      case Choice choice -> taken(choice).flatMap(this::truth);
      case Value.Computed computed -> truthOf(computed);
      default -> Optional.empty();
    };
  }

  private Optional<Boolean> truthOf(Value.Computed test) {
    List<Value> operands = test.operands();
    return switch (test.operator()) {
      case "!" -> truth(operands.getFirst()).map(truth -> !truth);
      case "&&" -> decidedBy(false, operands);
      case "||" -> decidedBy(true, operands);
      case "isNull" -> isNull(operands.getFirst());
      case "==", "<", "<=" -> compared(new Guard(test, true, test.at()));
      default -> Optional.empty();
    };
  }

  private Optional<Boolean> decidedBy(boolean decisive, List<Value> operands) {
    List<Optional<Boolean>> truths = operands.stream().map(this::truth).toList();
    return truths.contains(Optional.of(decisive))
        ? Optional.of(decisive)
        : Optional.of(!decisive).filter(_ -> !truths.contains(Optional.<Boolean>empty()));
  }

  private Optional<Boolean> compared(Guard test) {
    return Guards.comparedWithNull(test)
        .flatMap(this::isNull)
        .or(() ->
            test.condition().parts().stream()
                .filter(side -> isCount(Conversions.strip(side)))
                .findFirst()
                .flatMap(count -> Guards.outcome(test, count, rows)));
  }

  private Optional<Boolean> isNull(Value value) {
    return switch (value) {
      case Value.Null _ -> Optional.of(true);
      case Value.Instance _ -> Optional.of(false);
      case Value.Result row when isAnswer(row) && row.aspect() == Value.Result.Aspect.ROW ->
          Optional.of(rows == 0 && !counts());
      case Value.Column cell when isAnswer(cell.row()) ->
          Optional.of(false).filter(_ -> rows > 0 || counts());
      case Choice choice -> taken(choice).flatMap(this::isNull);
      default -> Optional.empty();
    };
  }

  private Optional<Value> taken(Choice choice) {
    return choice.alternatives().stream()
        .filter(each ->
            each.guards().stream()
                .allMatch(guard -> truth(guard.condition()).equals(Optional.of(guard.holds()))))
        .map(Choice.Alternative::value)
        .findFirst();
  }

  private boolean isCount(Value value) {
    return switch (value) {
      case Value.Column cell -> isAnswer(cell.row()) && counts();
      case Value.Result number -> isAnswer(number) && counts();
      case Value.Computed size when size.operator().equals("size") ->
          size.operands().getFirst().derivesFrom(this::isAnswer);
      default -> false;
    };
  }

  private boolean isAnswer(Value value) {
    return Value.Result.behind(value)
        .filter(
            result -> query.execution().filter(sent -> sent.id() == result.execution()).isPresent())
        .isPresent();
  }

  private boolean counts() {
    return query.typed().results().stream()
        .anyMatch(result ->
            result.value() instanceof Expr.Call call && call.function().startsWith("count"));
  }
}
