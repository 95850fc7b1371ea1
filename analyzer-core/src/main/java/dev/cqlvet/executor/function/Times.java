package dev.cqlvet.executor.function;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Decoding;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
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
    boolean isDate = time.type() == NativeType.DATE || time.type() == NativeType.INT;
    return isDate
        ? Decoding.reread(time, NativeType.DATE).asLong() * MILLIS_PER_DAY
        : time.asLong();
  }

  /** The server rounds towards 1970, so an earlier time of day falls on the following date. */
  static Atom of(NativeType type, long millis) {
    return Atom.whole(type, type == NativeType.DATE ? (int) (millis / MILLIS_PER_DAY) : millis);
  }

  static Atom shift(Atom time, Scalar.Duration by, int sign) {
    requireWholeDaysForDate(time, by);
    long millis = sign * (by.nanoseconds() / NANOS_PER_MILLI);
    if (by.months() == 0) {
      return of(time.type(), millis(time) + sign * (by.days() * MILLIS_PER_DAY) + millis);
    }
    // The server's calendar is Julian before 1582, and takes the milliseconds as an int.
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
    calendar.setTimeInMillis(millis(time));
    calendar.add(Calendar.MONTH, sign * by.months());
    calendar.add(Calendar.DAY_OF_MONTH, sign * by.days());
    return of(time.type(), calendar.getTimeInMillis() + (int) millis);
  }

  /** {@code floor(time, step)}, and {@code floor(time, step, origin)}. */
  static Atom floor(List<Atom> arguments, NativeType result) {
    Atom time = arguments.getFirst();
    Scalar.Duration step = (Scalar.Duration) arguments.get(1).scalar();
    requireWholeDaysForDate(time, step);
    long origin = arguments.size() > 2 ? millis(arguments.get(2)) : 0;
    long length = step.days() * MILLIS_PER_DAY + step.nanoseconds() / NANOS_PER_MILLI;
    if (length < 0
        || step.months() < 0
        || step.nanoseconds() % NANOS_PER_MILLI != 0
        || origin > millis(time)) {
      throw Refusal.rejected(
          "floor() needs a step of whole milliseconds that is not negative, and a start that is not after the time");
    }
    if (step.months() > 0) {
      return of(result, floorByMonths(millis(time), origin, step.months(), length));
    }
    return of(result, millis(time) - (length == 0 ? 0 : (millis(time) - origin) % length));
  }

  /** A step of months alone is counted by the calendar's months, whatever the day of the origin. */
  private static long floorByMonths(long time, long origin, int months, long extraMillis) {
    long steps =
        YearMonth.from(utc(origin)).until(YearMonth.from(utc(time)), ChronoUnit.MONTHS) / months;
    ZonedDateTime whole = utc(origin).plusMonths(steps * months);
    while (extraMillis > 0 && whole.toInstant().toEpochMilli() + steps * extraMillis > time) {
      steps--;
      whole = whole.minusMonths(months);
    }
    return Math.max(origin, whole.toInstant().toEpochMilli() + steps * extraMillis);
  }

  /** {@code floor(time, step)} for a time of day. */
  static Atom floorOfDay(List<Atom> arguments) {
    long time = arguments.getFirst().asLong();
    Scalar.Duration step = (Scalar.Duration) arguments.getLast().scalar();
    long length = step.nanoseconds();
    if (step.months() != 0
        || step.days() != 0
        || length < 0
        || length > MILLIS_PER_DAY * NANOS_PER_MILLI) {
      throw Refusal.rejected("floor() of a time of day needs a step from 0 to 24 hours");
    }
    return Atom.whole(NativeType.TIME, length == 0 ? time : time - time % length);
  }

  private static ZonedDateTime utc(long millis) {
    return Instant.ofEpochMilli(millis).atZone(ZoneOffset.UTC);
  }

  private static void requireWholeDaysForDate(Atom time, Scalar.Duration duration) {
    if (time.type() == NativeType.DATE && duration.nanoseconds() != 0) {
      throw Refusal.rejected("a date can only be moved by whole days");
    }
  }
}
