package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import java.util.Comparator;
import java.util.List;

/** A place in a partition: a row, or the gap before or after all rows whose keys start alike. */
public record Place(List<Value> prefix, Side side) {
  /** In the order in which they lie. */
  public enum Side {
    BEFORE,
    AT,
    AFTER
  }

  public static Place before(List<Value> prefix) {
    return new Place(prefix, Side.BEFORE);
  }

  public static Place at(List<Value> clustering) {
    return new Place(clustering, Side.AT);
  }

  public static Place after(List<Value> prefix) {
    return new Place(prefix, Side.AFTER);
  }

  /** The order in which a table stores its rows. */
  public static Comparator<Place> order(Table table) {
    return order(table.clustering());
  }

  /** The order of the keys that consist of these columns. */
  public static Comparator<Place> order(List<Column> columns) {
    return (left, right) -> left.compare(right, columns);
  }

  private int compare(Place other, List<Column> columns) {
    for (int i = 0; i < prefix.size() && i < other.prefix.size(); i++) {
      int order = ValueOrder.compare(prefix.get(i), other.prefix.get(i));
      if (order != 0) {
        return columns.get(i).descending() ? -order : order;
      }
    }
    if (prefix.size() == other.prefix.size()) {
      return side.compareTo(other.side);
    }
    return prefix.size() < other.prefix.size()
        ? side.compareTo(Side.AT)
        : Side.AT.compareTo(other.side);
  }
}
