package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.schema.Table;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** What is stored for one table, on its replicas. */
public final class TableData {
  /** A write that only some replicas have, until it is due at the others. */
  private record Lagging(PartitionKey key, Partition update, int replicas, Duration due) {}

  private final NavigableMap<PartitionKey, Partition> settled = new TreeMap<>();
  private final Deque<Lagging> lagging = new ArrayDeque<>();
  private final Map<String, Long> droppedAt = new HashMap<>();
  private Optional<String> doubt = Optional.empty();
  private boolean flushed;

  /** Stores a write on some replicas now, and on all once the lag has passed. */
  public void write(PartitionKey key, Partition update, int replicas, Duration lag, Clock clock) {
    lagging.add(new Lagging(key, update, replicas, clock.elapsed().plus(lag)));
    settle(clock);
  }

  /**
   * Hides a column's cells up to this timestamp, even those that are written after it has been
   * added again.
   */
  public void dropColumn(String name, long timestamp) {
    droppedAt.put(name, timestamp);
  }

  /** Notes that the server has written the rows so far to disk, as it does when a table changes. */
  public void flush() {
    flushed |= !settled.isEmpty();
  }

  /** Notes that a write was not modelled, so that no later read can be. */
  public void doubt(String feature) {
    doubt = doubt.or(() -> Optional.of(feature));
  }

  /** Forgets all rows. The columns that were dropped stay dropped. */
  public void clear() {
    settled.clear();
    lagging.clear();
    flushed = false;
    doubt = Optional.empty();
  }

  boolean isCertain() {
    return doubt.isEmpty();
  }

  /** What a read of so many replicas finds, if it asks those that are furthest behind. */
  public TableView view(Table table, Clock clock, int replicas) {
    if (doubt.isPresent()) {
      throw Refusal.notModelled("the rows of " + table.name() + " after " + doubt.get());
    }
    settle(clock);
    return new TableView(
        table,
        lagging.isEmpty() ? settled : withLagging(replicas),
        droppedAt,
        clock.second(),
        flushed);
  }

  private void settle(Clock clock) {
    while (!lagging.isEmpty() && lagging.getFirst().due().compareTo(clock.elapsed()) <= 0) {
      Lagging write = lagging.removeFirst();
      // A copy, since what an update has counted and then deleted never reaches the counter cache.
      settled.compute(
          write.key(),
          (_, older) -> older == null ? write.update().copy() : older.merge(write.update()));
    }
  }

  private NavigableMap<PartitionKey, Partition> withLagging(int replicas) {
    NavigableMap<PartitionKey, Partition> seen = new TreeMap<>(settled);
    for (Lagging write : lagging) {
      if (write.replicas() + replicas > Consistency.REPLICAS) {
        seen.merge(write.key(), write.update(), (older, update) -> older.copy().merge(update));
      }
    }
    return seen;
  }
}
