package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cells under one clustering key, or the static cells of a partition. */
public final class Row {
  /** The marker is a cell with no content of its own, which only an INSERT writes. */
  public static final Value MARKER = Value.Atom.bool(true);

  private final Map<String, Cells> columns = new HashMap<>();
  private @Nullable Cell marker;
  private long deletedAt = Cell.NEVER;

  public Cells column(String name) {
    return columns.computeIfAbsent(name, _ -> new Cells());
  }

  public void mark(Cell cell) {
    if (marker == null || cell.beats(marker)) {
      marker = cell;
    }
  }

  public void delete(long timestamp) {
    deletedAt = Math.max(deletedAt, timestamp);
  }

  /** What the row's own deletion covers is gone for good, as it is in a memtable. */
  public void merge(Row update) {
    if (update.deletedAt > deletedAt) {
      deletedAt = update.deletedAt;
      columns.values().forEach(cells -> cells.discard(deletedAt));
      marker = marker != null && marker.timestamp() > deletedAt ? marker : null;
    }
    if (update.marker != null && update.marker.timestamp() > deletedAt) {
      mark(update.marker);
    }
    update.columns.forEach((name, cells) -> column(name).merge(cells, deletedAt));
  }

  /** Whether a deletion at this time leaves nothing of it that matters. */
  boolean isCoveredBy(long timestamp) {
    return deletedAt <= timestamp
        && (marker == null || marker.timestamp() <= timestamp)
        && columns.values().stream().allMatch(cells -> cells.isCoveredBy(timestamp));
  }

  void backdateDeletions(long timestamp) {
    deletedAt = Math.min(deletedAt, timestamp);
    columns.values().forEach(cells -> cells.backdateDeletion(timestamp));
  }

  Optional<Cells> find(String name) {
    return Optional.ofNullable(columns.get(name));
  }

  Optional<Cell> marker() {
    return Optional.ofNullable(marker);
  }

  long deletedAt() {
    return deletedAt;
  }
}
