package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Fields;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.value.Values;

/** Types what a DELETE does to the columns that it names. */
record Deletions(Context context, Table table, Values values) {
  Operation deletion(Target.Cell target) {
    Column column = context.column(table, target.column());
    Range range = target.range();
    if (column.isPrimaryKey()) {
      throw invalid(
          range,
          name(column) + " is in the primary key, and cannot be deleted by itself",
          "to delete the row, name no columns");
    }
    return switch (target) {
      case Target.Whole _ -> new Operation.DeleteColumn(column, range);
      case Target.Field field -> {
        Fields.typeOf(ColumnParts.inParts(column, range), field.field());
        yield new Operation.DeleteField(column, field.field().value(), range);
      }
      case Target.Element element -> {
        CqlType type = ColumnParts.collection(column, range);
        Expr key = ColumnParts.changedElement(context, values, element, column);
        yield switch (type) {
          case CqlType.ListType _ -> new Operation.DeleteAtIndex(column, key, range);
          case CqlType.Container _ -> new Operation.DeleteKey(column, key, range);
          default ->
              ColumnParts.isKey(key)
                  ? new Operation.DeleteKey(column, key, range)
                  : new Operation.UntypedDeleteElement(column, key, range);
        };
      }
    };
  }
}
