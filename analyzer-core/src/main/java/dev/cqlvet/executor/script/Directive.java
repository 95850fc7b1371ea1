package dev.cqlvet.executor.script;

import java.time.Duration;

/**
 * A comment such as {@code -- @advance 60s}, which says what CQL cannot: how time passes, and how
 * the driver sends the next statement.
 */
public sealed interface Directive {
  /** Moves the clock on. */
  record Advance(Duration time) implements Directive {}

  /** The driver sends the next statement with this write timestamp, in microseconds. */
  record Timestamp(long micros) implements Directive {}

  /** The next statement comes from a client whose clock is behind by this much. */
  record ClockBehind(Duration time) implements Directive {}

  /** Only the first page of the next statement's result is read; 0 turns paging off. */
  record PageSize(int rows) implements Directive {}

  /** The next statement is sent at this level, and not at the driver's default of LOCAL_ONE. */
  record Level(Consistency consistency) implements Directive {}

  /**
   * From here on, a write takes this long to reach the replicas that did not acknowledge it, and
   * reads ask those replicas first.
   */
  record ReplicaLag(Duration time) implements Directive {}

  /** The directive as a line of a script, without a line ending. */
  default String comment() {
    return switch (this) {
      case Advance(Duration time) -> "-- @advance " + spell(time);
      case Timestamp(long micros) -> "-- @timestamp " + micros;
      case ClockBehind(Duration time) -> "-- @clock-behind " + spell(time);
      case PageSize(int rows) -> "-- @page-size " + rows;
      case Level(Consistency consistency) -> "-- @consistency " + consistency;
      case ReplicaLag(Duration time) -> "-- @replica-lag " + spell(time);
    };
  }

  private static String spell(Duration time) {
    if (time.toMillisPart() != 0) {
      return time.toMillis() + "ms";
    }
    boolean wholeDays = time.toDays() > 1 && time.equals(Duration.ofDays(time.toDays()));
    return wholeDays ? time.toDays() + "d" : time.toSeconds() + "s";
  }
}
