package dev.cqlvet.semantics.literal;

import static dev.cqlvet.semantics.literal.Scalars.require;

import dev.cqlvet.semantics.typed.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Parses durations: {@code 1h30m}, and the three forms of ISO 8601. */
final class Durations {
  private static final Pattern PART = Pattern.compile("\\G(\\d+)(mo|ms|us|µs|ns|[ywdhms])");
  private static final Pattern ISO =
      Pattern.compile(
          "P(?:(\\d+)Y)?(?:(\\d+)M)?(?:(\\d+)D)?(?:T(?:(\\d+)H)?(?:(\\d+)M)?(?:(\\d+)S)?)?");
  private static final Pattern ISO_CLOCK =
      Pattern.compile("P(\\d{4})-(\\d\\d)-(\\d\\d)T(\\d\\d):(\\d\\d):(\\d\\d)");
  private static final List<String> ISO_UNITS = List.of("y", "mo", "d", "h", "m", "s");

  /** From the largest unit down, which is the order in which they must be written. */
  private static final List<String> UNITS =
      List.of("y", "mo", "w", "d", "h", "m", "s", "ms", "us", "ns");

  private static final List<Long> SIZES =
      List.of(
          12L,
          1L,
          7L,
          1L,
          3_600_000_000_000L,
          60_000_000_000L,
          1_000_000_000L,
          1_000_000L,
          1_000L,
          1L);

  private Durations() {}

  static Scalar parse(String text) {
    int sign = text.startsWith("-") ? -1 : 1;
    String body = sign < 0 ? text.substring(1) : text;
    String plain = (body.startsWith("P") ? fromIso(body) : body).toLowerCase(Locale.ROOT);
    long[] monthsDaysNanos = new long[3];
    int previous = -1;
    int end = 0;
    for (Matcher part = PART.matcher(plain); part.find(); end = part.end()) {
      int unit = UNITS.indexOf(part.group(2).replace('µ', 'u'));
      require(unit > previous);
      int field = Math.min(unit / 2, 2);
      monthsDaysNanos[field] =
          Math.addExact(
              monthsDaysNanos[field],
              Math.multiplyExact(Long.parseLong(part.group(1)), SIZES.get(unit).longValue()));
      previous = unit;
    }
    require(end == plain.length() && !body.isEmpty());
    return new Scalar.Duration(
        sign * Math.toIntExact(monthsDaysNanos[0]),
        sign * Math.toIntExact(monthsDaysNanos[1]),
        sign * monthsDaysNanos[2]);
  }

  private static String fromIso(String text) {
    if (text.matches("P\\d+W")) {
      return text.substring(1);
    }
    Matcher fields = (text.contains("-") ? ISO_CLOCK : ISO).matcher(text);
    require(fields.matches());
    return IntStream.range(0, ISO_UNITS.size())
        .filter(i -> fields.group(i + 1) != null)
        .mapToObj(i -> fields.group(i + 1) + ISO_UNITS.get(i))
        .collect(Collectors.joining());
  }
}
