package dev.cqlvet.executor.read;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.executor.storage.Cell;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.Partition;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.Place;
import dev.cqlvet.executor.storage.Row;
import dev.cqlvet.executor.storage.Slice;
import dev.cqlvet.executor.storage.TableData;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.data.ViewFilter;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A materialized view, worked out at each read from the live rows of its base table. */
public record MaterializedView(Table table, Table.View definition) {
  public TableView read(TableView base, Schema schema, Clock clock) {
    if (hasKeyOf(base.table())
        && base.table().values().stream()
            .anyMatch(
                column -> table.column(column.name()).isEmpty() && base.hasUnmarkedWrite(column))) {
      throw Refusal.notModelled(
          "a materialized view with rows that depend on columns it leaves out, which the server tracks imperfectly");
    }
    List<Criterion> filter =
        filter(base.table(), schema, clock)
            .orElseThrow(() ->
                Refusal.notModelled("a materialized view whose WHERE clause no query could have"));
    KeySelection selection = new KeySelection(base.table(), filter);
    // A whole partition key is matched by its bytes, by which 1.0 is not 1.00.
    Stream<PartitionKey> keys =
        selection.hasEmptyPartitionKey()
            ? Stream.empty()
            : selection.partitions().map(List::stream).orElseGet(base::keys);
    TableData data = new TableData();
    keys.flatMap(key -> base.rows(key, Slice.ALL))
        .filter(row -> filter.stream().allMatch(criterion -> criterion.test(row)))
        .forEach(row -> copy(row, data, clock));
    return data.view(table, clock, Consistency.REPLICAS);
  }

  /** Whether it asks for an empty partition key, on which every write to its base table fails. */
  public boolean blocksWrites(Table base, Schema schema, Clock clock) {
    return filter(base, schema, clock)
        .filter(filter -> new KeySelection(base, filter).hasEmptyPartitionKey())
        .isPresent();
  }

  private Optional<List<Criterion>> filter(Table base, Schema schema, Clock clock) {
    return ViewFilter.of(definition, base, schema)
        .filter(tests -> tests.stream().noneMatch(MaterializedView::hasNull))
        .map(tests -> Criterion.where(tests, _ -> false, new Evaluator(clock)));
  }

  /** A null inside a tuple or a user-defined value is a part of that value. */
  private static boolean hasNull(Restriction test) {
    Expr value = test.value();
    return value instanceof Expr.Null
        || ((test.operator() == Operator.IN || test instanceof Restriction.OnTuple)
            && value.children().stream().anyMatch(Expr.Null.class::isInstance));
  }

  private void copy(LiveRow from, TableData data, Clock clock) {
    List<Value> key =
        table.primaryKey().stream()
            .map(column -> from.value(from.table().column(column.name()).orElseThrow()))
            .toList();
    if (key.stream().anyMatch(Objects::isNull)) {
      return;
    }
    int split = table.partitionKey().size();
    Partition entry = new Partition(Place.order(table));
    Row row = entry.row(key.subList(split, key.size()));
    // A column that the view adds to the key stands in for the base row's marker.
    OptionalLong expired = hasKeyOf(from.table()) ? from.expiredMarker() : OptionalLong.empty();
    row.mark(
        expired.isPresent()
            ? new Cell(Row.MARKER, expired.getAsLong(), 1, clock.second())
            : Cell.of(Row.MARKER, 0, 0, 0));
    table.values().forEach(column -> from.cells(column).forEach(row.column(column.name())::put));
    data.write(
        PartitionKey.of(key.subList(0, split)), entry, Consistency.REPLICAS, Duration.ZERO, clock);
  }

  private boolean hasKeyOf(Table base) {
    return table.primaryKey().size() == base.primaryKey().size();
  }
}
