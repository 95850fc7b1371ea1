package dev.cqlvet.semantics.typed;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import java.util.List;

/**
 * One test of a WHERE or IF clause; also a key column of an INSERT, as an equality. After IN and
 * BETWEEN the value is a list: {@link Expr.Elements}, a marker or a hole.
 */
public sealed interface Restriction {
  Operator operator();

  Expr value();

  Range range();

  /** The columns that it tests. */
  List<Column> columns();

  /** A test of one column, or of a part of it. */
  sealed interface Single extends Restriction {
    Column column();

    @Override
    default List<Column> columns() {
      return List.of(column());
    }
  }

  /** {@code c = v}. */
  record OnColumn(Column column, Operator operator, Expr value, Range range) implements Single {}

  /** {@code c[key] = v}. */
  record OnElement(Column column, Expr key, Operator operator, Expr value, Range range)
      implements Single {}

  /** {@code c.field = v}, in an IF clause. */
  record OnField(Column column, String field, Operator operator, Expr value, Range range)
      implements Single {}

  /** {@code (a, b) > (1, 2)}; the value is a tuple. */
  record OnTuple(List<Column> columns, Operator operator, Expr value, Range range)
      implements Restriction {}

  /** {@code token(a) > v}. */
  record OnToken(List<Column> columns, Operator operator, Expr value, Range range)
      implements Restriction {}

  /** A custom index's expression, or a hole in place of relations. */
  record Opaque(Operator operator, Expr value, Range range) implements Restriction {
    @Override
    public List<Column> columns() {
      return List.of();
    }
  }
}
