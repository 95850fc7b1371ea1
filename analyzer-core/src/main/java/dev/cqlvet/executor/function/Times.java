package dev.cqlvet.executor.function;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;

/** Conversions and arithmetic of timestamps, dates and time UUIDs, all by way of milliseconds. */
final class Times {
  static final long MILLIS_PER_DAY = 86_400_000;
  static final long NANOS_PER_MILLI = 1_000_000;

  private Times() {}

  static long millis(Atom time) {
    if (time.scalar() instanceof Scalar.Uuid(UUID id)) {
      return TimeUuids.millis(id);
    }
    return time.type() == NativeType.DATE ? time.asLong() * MILLIS_PER_DAY : time.asLong();
  }

  /** The server rounds towards 1970, so an earlier time of day falls on the following date. */
  static Atom of(NativeType type, long millis) {
    return Atom.whole(type, type == NativeType.DATE ? millis / MILLIS_PER_DAY : millis);
  }

  static Atom shift(Atom time, Scalar.Duration by, int sign) {
    requireWholeDaysForDate(time, by);
    long millis = sign * (by.nanoseconds() / NANOS_PER_MILLI);
    // With months, the server uses a calendar that takes the milliseconds as an int.
    long rest = by.months() == 0 ? millis : (int) millis;
    Instant shifted =
        Instant.ofEpochMilli(millis(time))
            .atZone(ZoneOffset.UTC)
            .plusMonths((long) sign * by.months())
            .plusDays((long) sign * by.days())
            .toInstant();
    return of(time.type(), shifted.toEpochMilli() + rest);
  }

  /** {@code floor(time, step)}, and {@code floor(time, step, origin)}. */
  static Atom floor(List<Atom> arguments, NativeType result) {
    Atom time = arguments.getFirst();
    Scalar.Duration step = (Scalar.Duration) arguments.get(1).scalar();
    if (step.months() != 0 || result == NativeType.TIME) {
      throw Refusal.notModelled("floor() by months, or of a time of day");
    }
    requireWholeDaysForDate(time, step);
    long origin = arguments.size() > 2 ? millis(arguments.get(2)) : 0;
    long length = step.days() * MILLIS_PER_DAY + step.nanoseconds() / NANOS_PER_MILLI;
    if (length < 0 || step.nanoseconds() % NANOS_PER_MILLI != 0 || origin > millis(time)) {
      throw Refusal.rejected(
          "floor() needs a step of whole milliseconds that is not negative, and a start that is not after the time");
    }
    return of(result, millis(time) - (length == 0 ? 0 : (millis(time) - origin) % length));
  }

  private static void requireWholeDaysForDate(Atom time, Scalar.Duration duration) {
    if (time.type() == NativeType.DATE && duration.nanoseconds() != 0) {
      throw Refusal.rejected("a date can only be moved by whole days");
    }
  }
}
