package dev.cqlvet.semantics.data;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** Whether the key of a write may name nothing at all, so that the server has nothing to do. */
record EmptySelection(WhereClause where) {
  /** A token beside the key filters the partitions that it names. */
  boolean mayNameNoPartition() {
    return !where.tokens().isEmpty()
        || where.partition().stream().anyMatch(WhereClause::mayListNothing);
  }

  /** A column that is not known may be a clustering column. */
  boolean mayNameNoRow() {
    List<Restriction> onRows = new ArrayList<>(where.all());
    onRows.removeAll(where.partition());
    onRows.removeAll(where.tokens());
    List<Restriction> bounds = onRows.stream().filter(each -> each.operator().isSlice()).toList();
    return onRows.stream().anyMatch(WhereClause::mayListNothing)
        || (bounds.size() == 2 && mayCross(bounds.getFirst(), bounds.getLast()));
  }

  private static boolean mayCross(Restriction one, Restriction other) {
    if (!one.operator().isLowerBound() && other.operator().isLowerBound()) {
      return mayCross(other, one);
    }
    List<Expr> lower = limit(one);
    List<Expr> upper = limit(other);
    for (int i = 0; i < Math.min(lower.size(), upper.size()); i++) {
      OptionalInt order = order(lower.get(i), upper.get(i));
      if (order.isEmpty() || order.getAsInt() != 0) {
        return order.orElse(1) > 0;
      }
    }
    // Of two bounds that start alike, the shorter one decides.
    return lower.isEmpty()
        || upper.isEmpty()
        || (lower.size() <= upper.size() && one.operator() == Operator.GT)
        || (upper.size() <= lower.size() && other.operator() == Operator.LT);
  }

  private static List<Expr> limit(Restriction bound) {
    return bound instanceof Restriction.OnTuple ? bound.value().children() : List.of(bound.value());
  }

  /** Known for numbers, times and texts. */
  private static OptionalInt order(Expr left, Expr right) {
    if (!(left instanceof Expr.Constant one && right instanceof Expr.Constant other)) {
      return OptionalInt.empty();
    }
    return switch (one.value()) {
      case Scalar.Whole a when other.value() instanceof Scalar.Whole b ->
          OptionalInt.of(a.value().compareTo(b.value()));
      case Scalar.Decimal a when other.value() instanceof Scalar.Decimal b ->
          OptionalInt.of(a.value().compareTo(b.value()));
      case Scalar.Real a when other.value() instanceof Scalar.Real b ->
          OptionalInt.of(Double.compare(a.value(), b.value()));
      case Scalar.Text a when other.value() instanceof Scalar.Text b ->
          OptionalInt.of(
              Arrays.compare(a.value().codePoints().toArray(), b.value().codePoints().toArray()));
      default -> OptionalInt.empty();
    };
  }
}
