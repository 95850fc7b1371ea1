package dev.cqlvet.executor.storage;

import static java.util.Objects.requireNonNull;

import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.NativeType;
import org.jspecify.annotations.Nullable;

/**
 * The smallest thing that is written: a value or a deletion, with its timestamp.
 *
 * @param value null for a tombstone
 * @param timestamp in microseconds
 * @param ttl in seconds, or 0
 * @param expiry the first second in which it is no longer live
 */
public record Cell(@Nullable Value value, long timestamp, int ttl, long expiry) {
  /** As the time of a deletion: there was none. No write can have this timestamp. */
  public static final long NEVER = Long.MIN_VALUE;

  public static Cell of(@Nullable Value value, long timestamp, int ttl, long second) {
    return value == null || ttl == 0
        ? new Cell(value, timestamp, 0, Long.MAX_VALUE)
        : new Cell(value, timestamp, ttl, second + ttl);
  }

  public boolean isExpiring() {
    return ttl > 0;
  }

  /** The value of a cell that is not a tombstone. */
  public Value content() {
    return requireNonNull(value);
  }

  boolean isLive(long second, long deletedAt) {
    return value != null && second < expiry && timestamp > deletedAt;
  }

  boolean isCounter() {
    return value instanceof Value.Atom atom && atom.type() == NativeType.COUNTER;
  }

  /** Whether this cell is kept rather than the other. The order of their arrival plays no part. */
  boolean beats(Cell other) {
    if (timestamp != other.timestamp) {
      return timestamp > other.timestamp;
    }
    if (value == null || other.value == null) {
      return value == null;
    }
    if (isExpiring() != other.isExpiring()) {
      return isExpiring();
    }
    if (expiry != other.expiry) {
      return expiry > other.expiry;
    }
    return ttl != other.ttl ? ttl < other.ttl : ValueOrder.compareBytes(value, other.value) > 0;
  }
}
