package dev.cqlvet.executor.write;

import dev.cqlvet.executor.read.Evaluator;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.Cell;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.semantics.typed.TypedStatement;
import org.jspecify.annotations.Nullable;

/** What all cells of one statement share: its timestamp and TTL, and the second that it runs in. */
record Stamp(long timestamp, int ttl, long second) {
  /** Under its default settings, the server keeps the time of expiry in a signed int. */
  private static final long LAST_EXPIRY = Integer.MAX_VALUE - 1L;

  static Stamp of(TypedStatement.Write write, long timestamp, Evaluator terms) {
    if (timestamp == Cell.NEVER) {
      throw Refusal.rejected("the timestamp " + timestamp + " is reserved");
    }
    long ttl =
        write
            .ttl()
            .map(given -> terms.required(given, "a TTL").asLong())
            .orElse((long) write.table().defaultTtl().orElse(0));
    long second = terms.clock().second();
    if (ttl > 0 && second + ttl > LAST_EXPIRY) {
      throw Refusal.rejected(
          "a TTL of "
              + ttl
              + " s ends after 2038-01-19, which the server refuses under its default settings");
    }
    return new Stamp(timestamp, (int) ttl, second);
  }

  /** A cell with this value, or a tombstone for null. */
  Cell cell(@Nullable Value value) {
    return Cell.of(value, timestamp, ttl, second);
  }
}
