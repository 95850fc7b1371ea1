package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;
import java.util.Optional;

/** What holds for an element or a field that is written or tested by itself. */
final class ColumnParts {
  private ColumnParts() {}

  static CqlType collection(Column column, Range range) {
    if (column.type().isKnown() && !(column.type() instanceof CqlType.Container)) {
      throw invalid(
          range,
          name(column) + " is of type " + column.type() + ", which has no elements to change",
          "write or delete the whole value");
    }
    return inParts(column, range);
  }

  static CqlType inParts(Column column, Range range) {
    CqlType type = column.type();
    if ((type instanceof CqlType.Container || type instanceof CqlType.UserType)
        && !type.isMultiCell()) {
      throw invalid(
          range,
          name(column) + " is frozen, so it cannot be changed in part",
          "write the whole value, or declare the column without frozen<>");
    }
    return type;
  }

  /** Whether a subscript cannot be a list's index. */
  static boolean isKey(Expr subscript) {
    return subscript.type().isKnown() && subscript.type() != NativeType.INT;
  }

  /** The subscript of an element that is set or deleted. */
  static Expr changedElement(
      Context context, Values values, Target.Element element, Column column) {
    Expr key = values.written(element.key(), Receiver.of(column).subscript());
    picksNothing(column, key).ifPresent(context::defer);
    return key;
  }

  /** The refusal of a subscript that no element can have. */
  static Optional<Refusal> picksNothing(Column column, Expr key) {
    if (key instanceof Expr.Null
        || (column.type() instanceof CqlType.ListType && key.wholeNumber().orElse(0L) < 0)) {
      return Optional.of(
          invalid(
              key.source().range(),
              "this picks no element of " + name(column),
              "give a key that is not null, or an index from 0"));
    }
    return Optional.empty();
  }
}
