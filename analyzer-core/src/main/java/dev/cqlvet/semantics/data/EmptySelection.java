package dev.cqlvet.semantics.data;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Whether the key of a write may name nothing at all, so that the server has nothing to do. */
record EmptySelection(WhereClause where) {
  /** A token beside the key filters the partitions that it names. */
  boolean mayNameNoPartition() {
    return !where.tokens().isEmpty()
        || where.partition().stream().anyMatch(Restriction::mayListNothing);
  }

  boolean mayNameNoRow() {
    return onRows().stream().anyMatch(Restriction::mayListNothing) || boundsCross().orElse(true);
  }

  /** Whether its constants alone rule out every row. */
  boolean namesNothing() {
    return where.all().stream().anyMatch(Restriction::listsNothing) || boundsCross().orElse(false);
  }

  /** A column that is not known may be a clustering column. */
  private List<Restriction> onRows() {
    List<Restriction> onRows = new ArrayList<>(where.all());
    onRows.removeAll(where.partition());
    onRows.removeAll(where.tokens());
    return onRows;
  }

  /** Empty where the order of the bounds is not known. */
  private Optional<Boolean> boundsCross() {
    List<Restriction> bounds = onRows().stream().filter(each -> each.operator().isSlice()).toList();
    return bounds.size() == 2 ? cross(bounds.getFirst(), bounds.getLast()) : Optional.of(false);
  }

  private static Optional<Boolean> cross(Restriction one, Restriction other) {
    if (!one.operator().isLowerBound() && other.operator().isLowerBound()) {
      return cross(other, one);
    }
    List<Expr> lower = limit(one);
    List<Expr> upper = limit(other);
    if (lower.isEmpty() || upper.isEmpty()) {
      return Optional.empty();
    }
    for (int i = 0; i < Math.min(lower.size(), upper.size()); i++) {
      OptionalInt order = order(lower.get(i), upper.get(i));
      if (order.isEmpty()) {
        return Optional.empty();
      }
      if (order.getAsInt() != 0) {
        return Optional.of(order.getAsInt() > 0);
      }
    }
    // Of two bounds that start alike, the shorter one decides.
    return Optional.of(
        (lower.size() <= upper.size() && one.operator() == Operator.GT)
            || (upper.size() <= lower.size() && other.operator() == Operator.LT));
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
