package dev.cqlvet.executor.storage;

import static java.util.Objects.requireNonNull;

import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A table as a read finds it in one second: only the live cells, of the columns that it has now.
 */
public final class TableView {
  private final Table table;
  private final NavigableMap<PartitionKey, Partition> partitions;
  private final Map<String, Long> droppedAt;
  private final long second;
  private final boolean flushed;

  TableView(
      Table table,
      NavigableMap<PartitionKey, Partition> partitions,
      Map<String, Long> droppedAt,
      long second,
      boolean flushed) {
    this.table = table;
    this.partitions = partitions;
    this.droppedAt = droppedAt;
    this.second = second;
    this.flushed = flushed;
  }

  /** Whether the server holds some of the rows on disk. */
  public boolean isFlushed() {
    return flushed;
  }

  /** The keys of all partitions that were ever written to, in the order of their tokens. */
  public Stream<PartitionKey> keys() {
    return partitions.keySet().stream();
  }

  /** The partition's key and static cells, as a row with no clustering. */
  public LiveRow statics(PartitionKey key) {
    Partition partition = partitions.get(key);
    return new LiveRow(
        table,
        key,
        List.of(),
        partition == null ? Map.of() : live(partition.statics(), partition.deletedAt()),
        OptionalLong.empty());
  }

  /** The live rows of a slice, each with the static cells. */
  public Stream<LiveRow> rows(PartitionKey key, Slice slice) {
    return live(key, stored(key, slice));
  }

  /** Like {@link #rows}, from the last to the first. */
  public Stream<LiveRow> rowsReversed(PartitionKey key, Slice slice) {
    return live(key, stored(key, slice).descendingMap());
  }

  public Optional<LiveRow> row(PartitionKey key, List<Value> clustering) {
    return rows(key, Slice.startingWith(clustering)).findFirst();
  }

  /** Whether a column has cells or tombstones in a row that no permanent marker keeps alive. */
  public boolean hasUnmarkedWrite(Column column) {
    return partitions.values().stream()
        .anyMatch(partition ->
            partition.rows().entrySet().stream()
                .anyMatch(entry -> {
                  long deletedAt = partition.deletedAt(entry.getKey());
                  Row row = entry.getValue();
                  return row.find(column.name())
                          .filter(cells -> !cells.isCoveredBy(deletedAt))
                          .isPresent()
                      && row.marker()
                          .filter(marker -> !marker.isExpiring() && marker.timestamp() > deletedAt)
                          .isEmpty();
                }));
  }

  /** Whether a static collection stores an element that was removed or has expired. */
  public boolean hasDeadElement(Column column) {
    return partitions.values().stream()
        .flatMap(partition -> partition.statics().find(column.name()).stream())
        .flatMap(cells -> cells.all().values().stream())
        .anyMatch(cell -> !cell.isLive(second, Cell.NEVER));
  }

  private NavigableMap<Place, Row> stored(PartitionKey key, Slice slice) {
    Partition partition = partitions.get(key);
    return partition == null
        ? Collections.emptyNavigableMap()
        : partition.rows().subMap(slice.from(), true, slice.to(), true);
  }

  private Stream<LiveRow> live(PartitionKey key, NavigableMap<Place, Row> rows) {
    var statics = statics(key).cells();
    // A submap's own stream would first count its entries.
    var entries =
        Spliterators.spliteratorUnknownSize(rows.entrySet().iterator(), Spliterator.ORDERED);
    return StreamSupport.stream(entries, false)
        .mapMulti((entry, found) -> {
          long deletedAt = requireNonNull(partitions.get(key)).deletedAt(entry.getKey());
          var cells = live(entry.getValue(), deletedAt);
          Cell marker =
              entry.getValue().marker().filter(cell -> cell.timestamp() > deletedAt).orElse(null);
          boolean marked = marker != null && marker.isLive(second, deletedAt);
          if (marked || !cells.isEmpty()) {
            cells.putAll(statics);
            found.accept(
                new LiveRow(
                    table,
                    key,
                    entry.getKey().prefix(),
                    cells,
                    marker == null || marked
                        ? OptionalLong.empty()
                        : OptionalLong.of(marker.timestamp())));
          }
        });
  }

  private Map<String, Supplier<NavigableMap<Value, Cell>>> live(Row row, long deletedAt) {
    Map<String, Supplier<NavigableMap<Value, Cell>>> live = new HashMap<>();
    for (Column column : table.values()) {
      long hidden = hiddenUpTo(column, deletedAt);
      row.find(column.name())
          .filter(cells -> cells.isLive(second, hidden))
          .ifPresent(cells -> live.put(column.name(), () -> cells.live(second, hidden)));
    }
    return live;
  }

  long hiddenUpTo(Column column, long deletedAt) {
    return Math.max(deletedAt, droppedAt.getOrDefault(column.name(), Cell.NEVER));
  }

  public Table table() {
    return table;
  }

  NavigableMap<PartitionKey, Partition> partitions() {
    return partitions;
  }

  long second() {
    return second;
  }
}
