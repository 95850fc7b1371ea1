package dev.cqlvet.executor.read;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.Slice;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the rows that a query's WHERE clause allows, partition by partition. */
final class Scan {
  private final TableView view;
  private final KeySelection selection;
  private final List<Predicate<LiveRow>> ofPartition = new ArrayList<>();
  private final List<Predicate<LiveRow>> ofRow = new ArrayList<>();
  private final List<Slice> slices;
  private final QueriedCells queried;
  private final boolean reversed;

  Scan(TypedStatement.Select query, TableView view, Evaluator evaluator) {
    this.queried = new QueriedCells(query, evaluator.clock());
    ServerBugs.refuse(query, queried, view);
    List<Criterion> criteria =
        Criterion.where(
            query.where(), new EmptyIn(query.table(), query.where())::endsQueryBefore, evaluator);

    this.view = view;
    this.selection = new KeySelection(query.table(), criteria);
    for (Criterion criterion : criteria) {
      if (!(criterion.restriction() instanceof Restriction.OnToken)) {
        Comparator<Value> order = new Indexes(query.table()).order(criterion);
        (concernsPartition(criterion) ? ofPartition : ofRow).add(row -> criterion.test(row, order));
      }
    }
    this.reversed =
        query.orderBy().stream()
            .anyMatch(order -> order.descending() != order.column().descending());
    this.slices = reversed ? selection.slices().reversed() : selection.slices();
  }

  /** The rows of each partition. They are read only as far as the streams are. */
  Stream<Stream<LiveRow>> partitions() {
    return selection
        .partitions()
        .map(List::stream)
        .orElseGet(() -> view.keys().filter(selection::hasWantedToken))
        .map(view::statics)
        .filter(statics -> passes(statics, ofPartition))
        .map(this::rows);
  }

  /** Whether the WHERE clause rules out every row by itself, as {@code IN ()} does. */
  boolean asksForNothing() {
    return slices.isEmpty() || selection.partitions().filter(List::isEmpty).isPresent();
  }

  boolean isReversed() {
    return reversed;
  }

  /** A partition with only static cells gives one row, unless something is asked of its rows. */
  private Stream<LiveRow> rows(LiveRow statics) {
    PartitionKey key = statics.key();
    if (ofRow.isEmpty()
        && !statics.cells().isEmpty()
        && view.rows(key, Slice.ALL).noneMatch(this::isFound)) {
      return Stream.of(statics);
    }
    return slices.stream()
        .flatMap(slice -> reversed ? view.rowsReversed(key, slice) : view.rows(key, slice))
        .filter(row -> passes(row, ofRow) && isFound(row));
  }

  private boolean isFound(LiveRow row) {
    boolean found = queried.reveal(row);
    if (!found && view.isFlushed()) {
      throw Refusal.notModelled(
          "a row that the server finds or misses by what it has written to disk");
    }
    return found;
  }

  private static boolean passes(LiveRow row, List<Predicate<LiveRow>> tests) {
    return tests.stream().allMatch(test -> test.test(row));
  }

  private static boolean concernsPartition(Criterion criterion) {
    return criterion.restriction().columns().stream()
        .allMatch(column -> column.isPartitionKey() || column.isStatic());
  }
}
