package dev.cqlvet.executor.storage;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.cql.Words;
import dev.cqlvet.executor.result.StoredCell;
import dev.cqlvet.executor.result.StoredRow;
import dev.cqlvet.executor.value.CqlForm;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists what a table stores, tombstones and expired cells included. */
final class Inspection {
  private final TableView view;
  private final Table table;
  private final List<StoredRow> rows = new ArrayList<>();

  Inspection(TableView view) {
    this.view = view;
    this.table = view.table();
    view.partitions().forEach(this::partition);
  }

  List<StoredRow> rows() {
    return rows;
  }

  private void partition(PartitionKey key, Partition partition) {
    List<String> where = equalities(table.partitionKey(), key.values());
    List<StoredCell> shared =
        new ArrayList<>(tombstone("(partition)", partition.deletedAt(), Cell.NEVER));
    shared.addAll(cells(partition.statics(), partition.deletedAt()));
    if (table.clustering().isEmpty()) {
      partition.rows().values().forEach(row -> shared.addAll(cells(row, partition.deletedAt())));
      add(where, List.of(), shared);
      return;
    }
    add(where, List.of(), shared);
    partition
        .ranges()
        .forEach((slice, timestamp) ->
            add(where, bounds(slice), tombstone("(range)", timestamp, partition.deletedAt())));
    partition
        .rows()
        .forEach((place, row) ->
            add(
                where,
                equalities(table.clustering(), place.prefix()),
                cells(row, partition.deletedAt(place))));
  }

  private void add(List<String> partition, List<String> clustering, List<StoredCell> cells) {
    if (!cells.isEmpty()) {
      String key = Stream.concat(partition.stream(), clustering.stream()).collect(joining(" AND "));
      rows.add(new StoredRow(table.name(), key, List.copyOf(cells)));
    }
  }

  private List<StoredCell> cells(Row row, long coveredAt) {
    List<StoredCell> found = new ArrayList<>(tombstone("(row)", row.deletedAt(), coveredAt));
    row.marker()
        .filter(marker -> marker.timestamp() > coveredAt)
        .ifPresent(marker -> found.add(cell("(row marker)", marker, "")));
    for (Column column : table.values()) {
      row.find(column.name())
          .ifPresent(
              cells -> found.addAll(column(column, cells, view.hiddenUpTo(column, coveredAt))));
    }
    return found;
  }

  private List<StoredCell> column(Column column, Cells cells, long coveredAt) {
    List<StoredCell> found =
        new ArrayList<>(tombstone(column.name(), cells.deletedAt(), coveredAt));
    int index = 0;
    for (Map.Entry<Value, Cell> entry : cells.all().entrySet()) {
      Cell cell = entry.getValue();
      if (cell.timestamp() > coveredAt) {
        boolean live = cell.isLive(view.second(), coveredAt);
        found.add(part(column, entry.getKey(), cell, live ? String.valueOf(index++) : "-"));
      }
    }
    return found;
  }

  private StoredCell part(Column column, Value path, Cell cell, String listIndex) {
    String name = column.name();
    return switch (column.type()) {
      case CqlType.ListType(CqlType element, boolean frozen) when !frozen ->
          cell(name + "[" + listIndex + "]", cell, literal(cell.value(), element));
      case CqlType.SetType(CqlType element, boolean frozen) when !frozen ->
          cell(name + "[" + literal(path, element) + "]", cell, "");
      case CqlType.MapType map when !map.frozen() ->
          cell(
              name + "[" + literal(path, map.key()) + "]",
              cell,
              literal(cell.value(), map.value()));
      case CqlType.UserType user when !user.frozen() -> {
        CqlType.UserType.Field field = user.fields().get((int) path.asLong());
        yield cell(name + "." + field.name(), cell, literal(cell.value(), field.type()));
      }
      default -> cell(name, cell, literal(cell.value(), column.type()));
    };
  }

  private StoredCell cell(String name, Cell cell, String value) {
    return new StoredCell(name, cell.timestamp(), state(cell, value));
  }

  private StoredCell.State state(Cell cell, String value) {
    if (cell.value() == null) {
      return new StoredCell.Tombstone();
    }
    if (!cell.isExpiring()) {
      return new StoredCell.Permanent(value);
    }
    long left = cell.expiry() - view.second();
    return left > 0 ? new StoredCell.Expiring(value, (int) left) : new StoredCell.Expired();
  }

  private static List<StoredCell> tombstone(String name, long timestamp, long coveredAt) {
    return timestamp > coveredAt
        ? List.of(new StoredCell(name, timestamp, new StoredCell.Tombstone()))
        : List.of();
  }

  /** The equalities that both ends share, then each end as a comparison in the order of storage. */
  private List<String> bounds(Slice slice) {
    List<Value> from = slice.from().prefix();
    List<Value> to = slice.to().prefix();
    int shared = 0;
    while (shared < from.size() && shared < to.size() && from.get(shared).equals(to.get(shared))) {
      shared++;
    }
    List<String> where = new ArrayList<>(equalities(table.clustering(), from.subList(0, shared)));
    bound(slice.from(), shared, Place.Side.BEFORE).ifPresent(where::add);
    bound(slice.to(), shared, Place.Side.AFTER).ifPresent(where::add);
    return where;
  }

  private Optional<String> bound(Place end, int shared, Place.Side outside) {
    List<Column> columns = table.clustering().subList(shared, end.prefix().size());
    if (columns.isEmpty()) {
      return Optional.empty();
    }
    boolean lower = (outside == Place.Side.BEFORE) != columns.getLast().descending();
    String names =
        columns.stream().map(column -> Words.quote(column.name())).collect(joining(", "));
    String values =
        IntStream.range(0, columns.size())
            .mapToObj(i -> literal(end.prefix().get(shared + i), columns.get(i).type()))
            .collect(joining(", "));
    String operator = (lower ? " >" : " <") + (end.side() == outside ? "= " : " ");
    return Optional.of(
        columns.size() == 1
            ? names + operator + values
            : "(" + names + ")" + operator + "(" + values + ")");
  }

  private static List<String> equalities(List<Column> columns, List<Value> values) {
    return IntStream.range(0, values.size())
        .mapToObj(i ->
            Words.quote(columns.get(i).name())
                + " = "
                + literal(values.get(i), columns.get(i).type()))
        .toList();
  }

  private static String literal(@Nullable Value value, CqlType type) {
    return CqlForm.LITERAL.of(value, type);
  }
}
