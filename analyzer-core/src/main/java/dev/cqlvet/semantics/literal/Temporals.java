package dev.cqlvet.semantics.literal;

import static dev.cqlvet.semantics.literal.Scalars.require;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses dates, times and timestamps. One without a zone is taken to be in UTC. */
final class Temporals {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+");
  private static final Pattern TIME = Pattern.compile("(\\d+):(\\d+):(\\d+)(?:\\.(\\d{1,9}))?");
  private static final Pattern TIMESTAMP =
      Pattern.compile(
          "(?<year>[+-]?\\d{1,9})-(?<month>\\d+)-(?<day>\\d+)(?:[T ](?<hour>\\d+):(?<minute>\\d+)(?::(?<second>\\d+)(?:\\.(?<fraction>\\d{0,9}))?)?)?(?<zone>.*)");
  private static final Pattern OFFSET = Pattern.compile(" ?(Z|[+-]\\d\\d(:?\\d\\d)?)");
  private static final Pattern LOOSE =
      Pattern.compile("\\s*([+-]?\\d{1,9})-(\\d\\d?)-(\\d\\d?)(.*)");
  private static final long NANOS_PER_DAY = 86_400_000_000_000L;
  private static final int LONGEST_MONTH = 31;
  private static final int HOURS_PER_DAY = 24;

  private Temporals() {}

  /** Days since 1970. A plain number counts from 2^31 days before that. */
  static long days(String text) {
    return Math.toIntExact(
        NUMBER.matcher(text).matches()
            ? Long.parseLong(text) + Integer.MIN_VALUE
            : LocalDate.parse(text).toEpochDay());
  }

  static long nanosOfDay(String text) {
    if (NUMBER.matcher(text).matches()) {
      long nanos = Long.parseLong(text);
      require(nanos >= 0 && nanos < NANOS_PER_DAY);
      return nanos;
    }
    Matcher time = TIME.matcher(text.trim());
    require(time.matches());
    return LocalTime.of(
            number(time.group(1)),
            number(time.group(2)),
            number(time.group(3)),
            nanos(time.group(4)))
        .toNanoOfDay();
  }

  static long millis(String text) {
    if (NUMBER.matcher(text).matches()) {
      return Long.parseLong(text);
    }
    Matcher parts = TIMESTAMP.matcher(text);
    require(parts.matches());
    require(
        parts.group("hour") != null
            || (parts.group("year").length() >= 4
                && parts.group("month").length() == 2
                && parts.group("day").length() == 2));
    return local(parts).atZone(zone(parts.group("zone"))).toInstant().toEpochMilli();
  }

  /**
   * A date or timestamp as 3.11 took it, such as {@code 2024-3-1}, in the form that later servers
   * want.
   */
  static Optional<String> tidied(String text) {
    Matcher parts = LOOSE.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String rest =
        parts
            .group(4)
            .replaceAll(" +", " ")
            .replace(" utc", " UTC")
            .replaceFirst("(GMT[+-])(\\d:)", "$10$2");
    try {
      return Optional.of(
          LocalDate.of(number(parts.group(1)), number(parts.group(2)), number(parts.group(3)))
              + rest);
    } catch (DateTimeException _) {
      return Optional.empty();
    }
  }

  /**
   * The server takes 30 February for the last day of that month, and 24:00 for the next midnight.
   */
  private static LocalDateTime local(Matcher parts) {
    YearMonth month = YearMonth.of(number(parts.group("year")), number(parts.group("month")));
    int day = number(parts.group("day"));
    require(day <= LONGEST_MONTH);
    LocalDate date = month.atDay(Math.min(day, month.lengthOfMonth()));
    int hour = number(parts.group("hour"));
    LocalTime time =
        LocalTime.of(
            hour == HOURS_PER_DAY ? 0 : hour,
            number(parts.group("minute")),
            number(parts.group("second")),
            nanos(parts.group("fraction")));
    require(hour != HOURS_PER_DAY || time.equals(LocalTime.MIDNIGHT));
    return date.plusDays(hour / HOURS_PER_DAY).atTime(time);
  }

  private static ZoneId zone(String text) {
    if (text.isEmpty()) {
      return ZoneOffset.UTC;
    }
    return OFFSET.matcher(text).matches()
        ? ZoneOffset.of(text.trim())
        : DateTimeFormatter.ofPattern(" [zzzz][z]", Locale.US).parse(text, ZoneId::from);
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  private static int nanos(@Nullable String fraction) {
    return fraction == null ? 0 : Integer.parseInt(fraction + "0".repeat(9 - fraction.length()));
  }
}
