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

  /** The column that it tests, or the first of a tuple or a token. */
  default Column firstColumn() {
    return columns().getFirst();
  }

  /** Whether it looks inside a collection. */
  default boolean looksInside() {
    return operator().isContains() || this instanceof OnElement;
  }

  /** Whether it is {@code =}, or IN with one value, which the server takes for the same. */
  default boolean isEquality() {
    return !looksInside()
        && (operator() == Operator.EQ
            || (operator() == Operator.IN
                && value() instanceof Expr.Elements list
                && list.elements().size() == 1));
  }

  /** Whether it is an IN that the server does not take for an equality. */
  default boolean isIn() {
    return operator() == Operator.IN && !isEquality();
  }

  /** Whether it is such an IN whatever its holes stand for, which may be a single value. */
  default boolean isSurelyIn() {
    return isIn() && !value().contains(Expr.Opaque.class::isInstance);
  }

  /** Whether it lists the values that its columns may have. */
  default boolean enumerates() {
    return isEquality() || operator() == Operator.IN;
  }

  /** Whether it is {@code IN ()}. */
  default boolean listsNothing() {
    return mayListNothing() && value() instanceof Expr.Elements;
  }

  /** Whether it is an IN with no values, or with a list that is known only at run time. */
  default boolean mayListNothing() {
    return operator() == Operator.IN && value().children().isEmpty();
  }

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
