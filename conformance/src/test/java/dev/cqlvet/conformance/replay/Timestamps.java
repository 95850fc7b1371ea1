package dev.cqlvet.conformance.replay;

import dev.cqlvet.executor.Executor;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.script.Directive;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * The write timestamps that a replay sends. They are the executor's own, unless the server's real
 * clock takes part, as it does in a conditional write and in dropping a column. Then the server
 * makes them all, and only their order is the executor's.
 */
final class Timestamps {
  private static final Pattern USES_REAL_CLOCK =
      Pattern.compile("(?is)\\s*((INSERT|UPDATE|DELETE|BEGIN)\\b.*\\bIF|ALTER\\b.*\\bDROP)\\b");

  private final boolean real;
  private final NavigableMap<Long, Long> realByModel = new TreeMap<>();

  Timestamps(List<Step> steps) {
    real = areReal(steps);
  }

  static boolean areReal(List<Step> steps) {
    return steps.stream().anyMatch(step -> USES_REAL_CLOCK.matcher(step.cql()).lookingAt());
  }

  /** The timestamp for the next step, or none to leave it to the server. */
  Optional<Long> next(Step step) {
    long now = micros(Executor.START.plus(step.elapsed()).plusMillis(realByModel.size() + 1));
    realByModel.put(now, real ? nextMillisecond() : now);
    Optional<Long> timestamp = real ? Optional.empty() : Optional.of(now);
    for (Directive directive : step.directives()) {
      if (directive instanceof Directive.Timestamp(long given)) {
        return Optional.of(given);
      }
      if (directive instanceof Directive.ClockBehind(Duration behind)) {
        long late = now - TimeUnit.MICROSECONDS.convert(behind);
        timestamp = Optional.of(real ? realByModel.ceilingEntry(late).getValue() - 1 : late);
      }
    }
    return timestamp;
  }

  /** Within one millisecond, the server does not keep the elements of a list in order. */
  private static long nextMillisecond() {
    long start = System.currentTimeMillis();
    while (System.currentTimeMillis() == start) {
      LockSupport.parkNanos(200_000);
    }
    return TimeUnit.MILLISECONDS.toMicros(start + 1);
  }

  private static long micros(Instant time) {
    return TimeUnit.MILLISECONDS.toMicros(time.toEpochMilli());
  }
}
