package dev.cqlvet.executor.function;

import java.util.UUID;

/** UUIDs of version 1, which count ticks of 100 ns from October 1582. */
final class TimeUuids {
  private static final long TICKS_PER_MILLI = 10_000;
  private static final long MILLIS_BEFORE_1970 = 12_219_292_800_000L;

  private TimeUuids() {}

  static UUID at(long millis, long extraTicks, long clockAndNode) {
    long ticks = (millis + MILLIS_BEFORE_1970) * TICKS_PER_MILLI + extraTicks;
    return new UUID(
        (ticks << 32) | ((ticks >>> 16) & 0xffff0000L) | 0x1000L | ((ticks >>> 48) & 0xfffL),
        clockAndNode);
  }

  static UUID first(long millis) {
    return at(millis, 0, 0x8080808080808080L);
  }

  static UUID last(long millis) {
    return at(millis, TICKS_PER_MILLI - 1, 0x7f7f7f7f7f7f7f7fL);
  }

  static long millis(UUID id) {
    return id.timestamp() / TICKS_PER_MILLI - MILLIS_BEFORE_1970;
  }
}
