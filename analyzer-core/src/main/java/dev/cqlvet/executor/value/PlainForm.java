package dev.cqlvet.executor.value;

import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/**
 * A native value as text with no quotes: what a cast gives, and what the other forms start from.
 */
public final class PlainForm {
  private static final List<Map.Entry<String, Long>> TIME_UNITS =
      List.of(
          Map.entry("h", 3_600_000_000_000L),
          Map.entry("m", 60_000_000_000L),
          Map.entry("s", 1_000_000_000L),
          Map.entry("ms", 1_000_000L),
          Map.entry("us", 1_000L),
          Map.entry("ns", 1L));

  private PlainForm() {}

  public static String of(Atom atom) {
    return switch (atom.scalar()) {
      case Scalar.Text(String text) -> text;
      case Scalar.Bool(boolean truth) -> String.valueOf(truth);
      case Scalar.Uuid(UUID id) -> id.toString();
      case Scalar.Bytes(String hex) -> atom.type() == NativeType.INET ? address(hex) : "0x" + hex;
      case Scalar.Duration duration -> duration(duration);
      case Scalar.Whole _, Scalar.Decimal _, Scalar.Real _ -> number(atom);
      case Scalar.Empty _ -> "";
    };
  }

  static String timestamp(Atom atom, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
        .format(Instant.ofEpochMilli(atom.asLong()).atZone(ZoneOffset.UTC));
  }

  private static String number(Atom atom) {
    return switch (atom.type()) {
      case TIMESTAMP -> timestamp(atom, "yyyy-MM-dd'T'HH:mm:ss.SSSX");
      case DATE -> LocalDate.ofEpochDay(atom.asLong()).toString();
      case TIME ->
          DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSSSSS", Locale.ROOT)
              .format(LocalTime.ofNanoOfDay(atom.asLong()));
      default -> atom.number().toString();
    };
  }

  private static String address(String hex) {
    try {
      return InetAddress.getByAddress(HexFormat.of().parseHex(hex)).getHostAddress();
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("an address has 4 or 16 bytes", e);
    }
  }

  private static String duration(Scalar.Duration duration) {
    boolean negative = duration.months() < 0 || duration.days() < 0 || duration.nanoseconds() < 0;
    int months = Math.abs(duration.months());
    StringBuilder text = new StringBuilder(negative ? "-" : "");
    text.append(part(months / 12, "y"))
        .append(part(months % 12, "mo"))
        .append(part(Math.abs(duration.days()), "d"));
    long rest = Math.abs(duration.nanoseconds());
    for (Map.Entry<String, Long> unit : TIME_UNITS) {
      text.append(part(rest / unit.getValue(), unit.getKey()));
      rest %= unit.getValue();
    }
    return text.toString();
  }

  private static String part(long count, String unit) {
    return count == 0 ? "" : count + unit;
  }
}
