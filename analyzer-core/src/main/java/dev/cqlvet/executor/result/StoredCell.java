package dev.cqlvet.executor.result;

/**
 * One thing that Cassandra stores, with its own timestamp.
 *
 * @param name a column ({@code name}), an element or field ({@code tags['a']}, {@code home.city}),
 *     or one of {@code (row marker)}, {@code (row)}, {@code (range)} and {@code (partition)}
 * @param timestamp in microseconds
 * @param state what a read finds there
 */
public record StoredCell(String name, long timestamp, State state) {
  /** What a cell holds. A value is a CQL literal; it is empty for a marker or a set's element. */
  public sealed interface State {}

  /** A value that stays until it is overwritten or deleted. */
  public record Permanent(String value) implements State {}

  /** A value whose TTL is running. */
  public record Expiring(String value, int secondsLeft) implements State {}

  /** A value whose TTL has passed, and which now acts as a tombstone. */
  public record Expired() implements State {}

  /** A deletion, which hides every write that is not later than it. */
  public record Tombstone() implements State {}
}
