package dev.cqlvet.executor.read;

import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The cells that a query asks for. The server skips any other that is older than the row's marker,
 * trusting the marker to show that the row exists, even when it has expired. A row that only such
 * cells keep alive is then missing from the result.
 */
final class QueriedCells {
  private final List<Column> columns = new ArrayList<>();
  private final List<Expr> parts = new ArrayList<>();
  private final Clock clock;

  QueriedCells(TypedStatement.Select query, Clock clock) {
    this.clock = clock;
    query.results().forEach(result -> collect(result.value()));
    query.where().forEach(restriction -> columns.addAll(restriction.columns()));
    columns.removeIf(Column::isPrimaryKey);
  }

  /** Of the parts of a collection that start at one key, the server asks only for the first. */
  boolean losesPart() {
    record Bound(Column column, Optional<Value> key) {}
    Evaluator terms = new Evaluator(clock);
    Map<Bound, Bound> ends = new HashMap<>();
    for (Expr part : parts) {
      Column owner = ownerOf(part).orElseThrow();
      Function<Optional<Expr>, Bound> bound =
          key -> new Bound(owner, key.map(given -> terms.key(given, owner.type())));
      if (part instanceof Expr.Element element) {
        Bound only = bound.apply(Optional.of(element.key()));
        ends.putIfAbsent(only, only);
      } else if (part instanceof Expr.Slice slice && !columns.contains(owner)) {
        Bound end = bound.apply(slice.to());
        if (!ends.computeIfAbsent(bound.apply(slice.from()), _ -> end).equals(end)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A query that names only key columns skips nothing. */
  boolean reveal(LiveRow row) {
    if (row.expiredMarker().isEmpty() || (columns.isEmpty() && parts.isEmpty())) {
      return true;
    }
    long marker = row.expiredMarker().getAsLong();
    Evaluator evaluator = new Evaluator(clock, List.of(row));
    return row.table().values().stream()
            .filter(column -> !column.isStatic())
            .anyMatch(column ->
                row.cells(column).values().stream()
                    .anyMatch(cell -> columns.contains(column) || cell.timestamp() >= marker))
        || parts.stream()
            .anyMatch(
                part -> !ownerOf(part).orElseThrow().isStatic() && evaluator.value(part) != null);
  }

  private void collect(Expr selector) {
    if (selector instanceof Expr.ColumnValue whole) {
      columns.add(whole.column());
    } else if (ownerOf(selector).isPresent()) {
      parts.add(selector);
    } else {
      selector.children().forEach(this::collect);
    }
  }

  /** The collection of which a selector reads only some cells. */
  private static Optional<Column> ownerOf(Expr selector) {
    return (selector instanceof Expr.Element || selector instanceof Expr.Slice)
            && selector.children().getFirst() instanceof Expr.ColumnValue owner
            && owner.type().isMultiCell()
        ? Optional.of(owner.column())
        : Optional.empty();
  }
}
