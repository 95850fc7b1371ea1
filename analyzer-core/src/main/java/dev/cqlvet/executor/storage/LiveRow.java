package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row as a read finds it.
 *
 * @param table what it is a row of
 * @param key of its partition
 * @param clustering empty if the row has only the static cells
 * @param cells by column and path, gathered only when asked for, since a collection may be large; a
 *     column with no live cell is missing
 * @param expiredMarker the timestamp of its marker, if that has expired
 */
public record LiveRow(
    Table table,
    PartitionKey key,
    List<Value> clustering,
    Map<String, Supplier<NavigableMap<Value, Cell>>> cells,
    OptionalLong expiredMarker) {
  public NavigableMap<Value, Cell> cells(Column column) {
    var found = cells.get(column.name());
    return found == null ? new TreeMap<>(ValueOrder::compare) : found.get();
  }

  public @Nullable Value value(Column column) {
    if (column.isPartitionKey()) {
      return key.values().get(table.partitionKey().indexOf(column));
    }
    if (column.isClustering()) {
      return clustering.isEmpty() ? null : clustering.get(table.clustering().indexOf(column));
    }
    return cells.containsKey(column.name()) ? assemble(cells(column), column.type()) : null;
  }

  /**
   * The cell of each field of a user-defined type that is not frozen, or null where it has none.
   */
  public static List<@Nullable Cell> fields(NavigableMap<Value, Cell> cells, CqlType type) {
    return IntStream.range(0, type.parts().size()).mapToObj(i -> cells.get(Cells.path(i))).toList();
  }

  private static Value assemble(NavigableMap<Value, Cell> cells, CqlType type) {
    if (!type.isMultiCell()) {
      return cells.firstEntry().getValue().content();
    }
    return switch (type) {
      case CqlType.UserType _ ->
          new Value.Fields(
              fields(cells, type).stream()
                  .map(cell -> cell == null ? null : cell.value())
                  .toList());
      case CqlType.MapType _ -> {
        NavigableMap<Value, Value> map = new TreeMap<>(ValueOrder::compare);
        cells.forEach((path, cell) -> map.put(path, cell.content()));
        yield new Value.Entries(map);
      }
      default -> new Value.Items(cells.values().stream().map(Cell::content).toList());
    };
  }
}
