package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Assignment;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;

/** Types an assignment that builds on the column's value: {@code c = c + v} and its kin. */
record Adjustments(Context context, Values values, Modification source) {
  Operation change(Column column, Assignment assignment) {
    Range range = assignment.range();
    Assignment.Kind kind = assignment.kind();
    requireChangeable(column, assignment);
    Receiver whole = Receiver.of(column);
    boolean removesKeys =
        kind == Assignment.Kind.SUBTRACT && column.type() instanceof CqlType.MapType;
    Expr value =
        values.written(
            assignment.value(),
            removesKeys
                ? whole.part(column.name(), new CqlType.SetType(whole.key().type(), true))
                : whole);
    if (kind == Assignment.Kind.PREPEND) {
      return new Operation.Prepend(column, value, range);
    }
    boolean adds = kind == Assignment.Kind.ADD;
    if (!adds && value.wholeNumber().orElse(0L) == Long.MIN_VALUE) {
      throw invalid(
          value.source().range(),
          "subtracting this number overflows a counter",
          "subtract it in two steps");
    }
    return switch (column.type().isKnown() ? column.type() : value.type()) {
      case CqlType.ListType _ ->
          adds
              ? new Operation.Append(column, value, range)
              : new Operation.RemoveAll(column, value, range);
      case CqlType.Container _ ->
          adds
              ? new Operation.AddAll(column, value, range)
              : new Operation.RemoveAll(column, value, range);
      case NativeType _ ->
          adds
              ? new Operation.Increment(column, value, range)
              : new Operation.Decrement(column, value, range);
      default ->
          adds
              ? new Operation.UntypedAdd(column, value, range)
              : new Operation.UntypedSubtract(column, value, range);
    };
  }

  private void requireChangeable(Column column, Assignment assignment) {
    CqlType type = column.type();
    Range range = assignment.range();
    if (type instanceof CqlType.Container) {
      ColumnParts.inParts(column, range);
    }
    if (assignment.kind() == Assignment.Kind.PREPEND) {
      if (type.isKnown() && !(type instanceof CqlType.ListType)) {
        throw invalid(
            range,
            "only a list can be prepended to, but " + name(column) + " is of type " + type,
            "put the column first: `c = c + value`");
      }
    } else if (type.isKnown()
        && !(type instanceof CqlType.Container)
        && type != NativeType.COUNTER
        && !computesUnderCondition(type, assignment.kind())) {
      throw invalid(
          range,
          name(column)
              + " is of type "
              + type
              + ", and only counters and collections can be added to or subtracted from",
          "read it, compute the new value, and write that with `IF "
              + Words.quote(column.name())
              + " = old`");
    }
  }

  /** A conditional write has read the row, so the server can add to a number or a text. */
  private boolean computesUnderCondition(CqlType type, Assignment.Kind kind) {
    return source.condition().isPresent()
        && type instanceof NativeType scalar
        && (scalar.isNumber() || scalar == NativeType.TEXT || scalar == NativeType.ASCII)
        && (kind == Assignment.Kind.ADD || context.allows(Leniency.CONDITIONAL_ARITHMETIC));
  }
}
