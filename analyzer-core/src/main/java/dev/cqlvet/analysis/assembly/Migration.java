package dev.cqlvet.analysis.assembly;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the path of a script that is named by version says of it.
 *
 * @param series its directory, and what stands before the version: {@code 001} and {@code v2.0} are
 *     not counted alike
 * @param description what follows the version, up to the extension
 */
record Migration(String series, List<BigInteger> version, String description) {
  static final Comparator<Migration> ORDER =
      Comparator.comparing(
          (Migration each) -> each.version.toArray(BigInteger[]::new), Arrays::compare);

  /** A date that ends in its year may start with the day or the month, so it gives no order. */
  private static final Pattern VERSIONED =
      Pattern.compile(
          """
          (?x) (?<series> (?:.*/)? (?: v | u(?=[\\d._]+__) | (?:migrat|change|patch|step)[a-z]*[._-]?v? )? )
          (?! \\d\\d[._-]\\d\\d[._-]20\\d\\d\\D )
          (?<version> \\d+ (?:[._t-]\\d+)* )
          (?<description> [a-z]? (?:[._\\ -][^/]*?)? (?:/(?:up|down|migration))? )
          \\.cql[^/]*
          """);

  /** From the day to the millisecond, as in {@code 20260105093000123}. */
  private static final int DIGITS_OF_DAY = 8;

  private static final int DIGITS_OF_INSTANT = 17;

  static Optional<Migration> at(String path) {
    String plain = path.toLowerCase(Locale.ROOT);
    // A file that the user names may have any extension.
    Matcher name = VERSIONED.matcher(plain.contains(".cql") ? plain : plain + ".cql");
    return name.matches()
        ? Optional.of(
            new Migration(
                name.group("series"),
                Arrays.stream(name.group("version").split("\\D")).map(Migration::number).toList(),
                name.group("description")))
        : Optional.empty();
  }

  /**
   * Teams give some dates a time and others none, and mean the order in which they were written.
   */
  private static BigInteger number(String digits) {
    boolean isDate = digits.length() >= DIGITS_OF_DAY && !digits.startsWith("0");
    return new BigInteger(
        isDate ? digits + "0".repeat(Math.max(0, DIGITS_OF_INSTANT - digits.length())) : digits);
  }
}
