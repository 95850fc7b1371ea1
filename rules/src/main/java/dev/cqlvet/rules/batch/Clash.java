package dev.cqlvet.rules.batch;

import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.schema.Column;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Two changes to one cell of a row, of which the second is meant to win.
 *
 * @param early the first
 * @param late the second, which stores a value
 */
record Clash(Operation early, Operation late) {
  /** Replacing a collection deletes it just before the timestamp, so later additions survive. */
  static Optional<Clash> between(WriteRun first, WriteRun second) {
    for (Operation early : first.changes()) {
      for (Operation late : second.liveChanges()) {
        if (early.column().name().equals(late.column().name())
            && shareCell(first, second, early.column())
            && clash(first, early, second, late)) {
          return Optional.of(new Clash(early, late));
        }
      }
    }
    return Optional.empty();
  }

  String column() {
    return early.column().name();
  }

  private static boolean shareCell(WriteRun first, WriteRun second, Column column) {
    return column.isStatic()
        ? first.isOnTableOf(second)
            && first.table().partitionKey().stream()
                .allMatch(key -> Keys.agree(first, second, key.name()))
        : Keys.sameRow(first, second) && Keys.isWhole(first.usage());
  }

  private static boolean clash(WriteRun first, Operation early, WriteRun second, Operation late) {
    BiPredicate<Expr, Expr> same = (one, other) -> Keys.same(first, one, second, other);
    return switch (early) {
      case Operation.DeleteColumn _ -> true;
      case Operation.Assign one ->
          late instanceof Operation.Assign other
              && !Origins.isMadeByServer(other.value())
              && !same.test(one.value(), other.value());
      case Operation.Put one ->
          late instanceof Operation.Put other
              && same.test(one.key(), other.key())
              && !same.test(one.value(), other.value());
      case Operation.DeleteKey one ->
          late instanceof Operation.Put other && same.test(one.key(), other.key());
      case Operation.RemoveAll one ->
          late instanceof Operation.AddAll other && same.test(one.value(), other.value());
      default -> false;
    };
  }
}
