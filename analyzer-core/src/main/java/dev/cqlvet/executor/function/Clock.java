package dev.cqlvet.executor.function;

import java.time.Duration;
import java.time.Instant;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * The time of a script, and its source of fresh values. Each statement takes a millisecond, so that
 * later writes win; TTLs count only what the script advances, so that they read as whole numbers.
 */
public final class Clock {
  private final Instant start;
  private Duration elapsed = Duration.ZERO;
  private long statements;
  private long fresh;
  private long freshInStatement;

  public Clock(Instant start) {
    this.start = start;
  }

  public void advance(Duration time) {
    elapsed = elapsed.plus(time);
  }

  public void nextStatement() {
    statements++;
    freshInStatement = 0;
  }

  public Duration elapsed() {
    return elapsed;
  }

  /** The second by which cells expire. */
  public long second() {
    return start.plus(elapsed).getEpochSecond();
  }

  public long millis() {
    return start.plus(elapsed).toEpochMilli() + statements;
  }

  public long micros() {
    return TimeUnit.MILLISECONDS.toMicros(millis());
  }

  /** A number above 0, and above all that were given before. */
  public long next() {
    return ++fresh;
  }

  UUID timeUuid() {
    return TimeUuids.at(millis(), freshInStatement++, Long.MIN_VALUE);
  }

  /** Unlike any other of the script, and the same in every run. */
  UUID randomUuid() {
    SplittableRandom random = new SplittableRandom(next());
    return new UUID(
        (random.nextLong() & ~0xf000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE);
  }
}
