package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.value.Value;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The rows and tombstones under one partition key: either all that is stored, or one write. */
public final class Partition {
  private final Comparator<Place> order;
  private final NavigableMap<Place, Row> rows;
  private final RangeTombstones ranges;
  private final Row statics = new Row();
  private long deletedAt = Cell.NEVER;

  public Partition(Comparator<Place> order) {
    this.order = order;
    this.rows = new TreeMap<>(order);
    this.ranges = new RangeTombstones(order);
  }

  public Row statics() {
    return statics;
  }

  public Row row(List<Value> clustering) {
    return rows.computeIfAbsent(Place.at(clustering), _ -> new Row());
  }

  public void delete(long timestamp) {
    deletedAt = Math.max(deletedAt, timestamp);
  }

  public void delete(Slice slice, long timestamp) {
    ranges.add(slice, timestamp);
  }

  /** Moves back all tombstones but those of single cells, as a conditional write does. */
  public void backdateDeletions(long timestamp) {
    deletedAt = Math.min(deletedAt, timestamp);
    ranges.backdate(timestamp);
    statics.backdateDeletions(timestamp);
    rows.values().forEach(row -> row.backdateDeletions(timestamp));
  }

  /** Takes in a copy of the update, and returns this partition. */
  Partition merge(Partition update) {
    delete(update.deletedAt);
    update.ranges.forEach(ranges::add);
    update.ranges.forEach(this::discard);
    if (update.deletedAt != Cell.NEVER) {
      discard(Slice.ALL, update.deletedAt);
    }
    statics.merge(update.statics);
    update.rows.forEach((place, row) -> row(place.prefix()).merge(row));
    return this;
  }

  /** Spares later reads the walk over deleted rows. */
  private void discard(Slice slice, long timestamp) {
    rows.subMap(slice.from(), true, slice.to(), true)
        .values()
        .removeIf(row -> row.isCoveredBy(timestamp));
  }

  Partition copy() {
    return new Partition(order).merge(this);
  }

  NavigableMap<Place, Row> rows() {
    return rows;
  }

  RangeTombstones ranges() {
    return ranges;
  }

  long deletedAt() {
    return deletedAt;
  }

  /** The latest deletion of the partition, or of a range that holds this row. */
  long deletedAt(Place row) {
    return Math.max(deletedAt, ranges.deletedAt(row));
  }
}
