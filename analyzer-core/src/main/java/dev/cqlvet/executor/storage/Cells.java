package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.NativeType;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one row holds for one column, by path: a map's key, a set's element, a list's position, the
 * number of a field, or {@link #WHOLE}.
 */
public final class Cells {
  /** The path of the one cell of a column that is written as a whole. */
  public static final Value WHOLE = path(0);

  private final NavigableMap<Value, Cell> cells = new TreeMap<>(ValueOrder::compare);
  private long deletedAt = Cell.NEVER;

  /** A node caches a counter's total, and no deletion clears that cache. */
  private long counterTotal;

  /** The path of a field, or of a list's element. */
  public static Value path(long position) {
    return Value.Atom.whole(NativeType.BIGINT, position);
  }

  /** Writes a cell, if it wins. The value of a counter's cell is what is added to it. */
  public void put(Value path, Cell cell) {
    Cell old = cells.get(path);
    if (cell.isCounter()) {
      count(cell, old);
    } else if (cell.timestamp() > deletedAt
        && (old == null || old.isCounter() || cell.beats(old))) {
      // Paths that sort alike may differ, as 1.0 and 1.00 do: the winner brings its own.
      cells.remove(path);
      cells.put(path, cell);
    }
  }

  /** A counter's tombstone outlasts every increment, whatever their timestamps. */
  private void count(Cell increment, @Nullable Cell old) {
    counterTotal += increment.content().asLong();
    if (old == null || old.isCounter()) {
      long timestamp = Math.max(increment.timestamp(), old == null ? Cell.NEVER : old.timestamp());
      cells.put(
          WHOLE, Cell.of(Value.Atom.whole(NativeType.COUNTER, counterTotal), timestamp, 0, 0));
    }
  }

  /** Deletes all elements or fields that are not later than this. */
  public void delete(long timestamp) {
    if (timestamp > deletedAt) {
      discard(timestamp);
      deletedAt = timestamp;
    }
  }

  /** The cells that a read finds, given the latest deletion of what holds them. */
  public NavigableMap<Value, Cell> live(long second, long coveredAt) {
    NavigableMap<Value, Cell> live = new TreeMap<>(cells);
    live.values().removeIf(cell -> !cell.isLive(second, coveredAt));
    return live;
  }

  boolean isLive(long second, long coveredAt) {
    return cells.values().stream().anyMatch(cell -> cell.isLive(second, coveredAt));
  }

  /**
   * Whether a deletion at this time leaves nothing of it that matters, as a counter's cache or
   * tombstone would.
   */
  boolean isCoveredBy(long timestamp) {
    return counterTotal == 0
        && deletedAt <= timestamp
        && cells.values().stream()
            .allMatch(cell -> cell.value() != null && cell.timestamp() <= timestamp);
  }

  /** Takes in those writes and deletions of the update that are later than the row's deletion. */
  public void merge(Cells update, long coveredAt) {
    if (update.deletedAt > coveredAt) {
      delete(update.deletedAt);
    }
    update.cells.forEach((path, cell) -> {
      if (cell.timestamp() > coveredAt) {
        put(path, cell);
      }
    });
  }

  void discard(long timestamp) {
    cells.values().removeIf(cell -> cell.timestamp() <= timestamp);
    if (deletedAt <= timestamp) {
      deletedAt = Cell.NEVER;
    }
  }

  void backdateDeletion(long timestamp) {
    deletedAt = Math.min(deletedAt, timestamp);
  }

  NavigableMap<Value, Cell> all() {
    return cells;
  }

  long deletedAt() {
    return deletedAt;
  }
}
