package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import java.util.Optional;

/**
 * The part of a write that does harm when it lands twice.
 *
 * @param column the one that is harmed
 * @param range the change, or the key's value
 * @param harm in words, which the column's name completes
 */
public record Repeat(String column, Range range, String harm) {
  /** Empty for a write that is idempotent. */
  public static Optional<Repeat> of(WriteRun write) {
    for (String column : write.usage().primaryKey()) {
      Optional<Expr> made = write.keyTerm(column).filter(Origins::isMadeByServer);
      if (made.isPresent() && (write.isInsert() || write.isUpdate())) {
        return Optional.of(
            new Repeat(column, made.get().source().range(), "makes a second row with a new"));
      }
    }
    return breaksOwnCondition(write)
        ? Optional.empty()
        : write.changes().stream().flatMap(change -> of(write, change).stream()).findFirst();
  }

  private static Optional<Repeat> of(WriteRun write, Operation change) {
    return harmOf(change, write.usage().typeOf(change.column().name()))
        .map(harm -> new Repeat(change.column().name(), change.range(), harm));
  }

  private static Optional<String> harmOf(Operation change, CqlType type) {
    boolean isList = type instanceof CqlType.ListType;
    if (change instanceof Operation.Append
        || change instanceof Operation.Prepend
        || (isList && change instanceof Operation.UntypedAdd)) {
      return Optional.of("adds the elements twice to");
    }
    if (change instanceof Operation.DeleteAtIndex
        || (isList && change instanceof Operation.UntypedDeleteElement)) {
      return Optional.of("removes a second element from");
    }
    return change.operand().filter(_ -> type == NativeType.COUNTER).map(_ -> "counts twice in");
  }

  /** The second attempt is not applied if the first changed what the condition tests. */
  private static boolean breaksOwnCondition(WriteRun write) {
    return write.changes().stream()
        .anyMatch(change -> Conditions.tested(write).contains(change.column().name()));
  }
}
