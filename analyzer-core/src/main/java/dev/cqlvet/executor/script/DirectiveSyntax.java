package dev.cqlvet.executor.script;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Reads directives out of comments. */
public final class DirectiveSyntax {
  /** What to tell someone whose directive could not be read. */
  public static final String EXAMPLES =
      "@advance 60s (or ms, m, h, d), @timestamp 1798761600000000, @clock-behind 200ms, @page-size 100, @consistency QUORUM, @replica-lag 1s";

  private DirectiveSyntax() {}

  /**
   * The directive in the body of a comment. Other comments, such as {@code @author}, have none.
   *
   * @throws IllegalArgumentException if it names a directive, with a value that does not fit
   */
  static Optional<Directive> parse(String comment) {
    if (!comment.startsWith("@")) {
      return Optional.empty();
    }
    String[] words = comment.toUpperCase(Locale.ROOT).split("\\s+", 2);
    String value = words.length == 2 ? words[1].replaceAll("[\\s;]", "") : "";
    return Optional.ofNullable(
        switch (words[0]) {
          case "@ADVANCE" -> new Directive.Advance(time(value));
          case "@TIMESTAMP" -> new Directive.Timestamp(Long.parseLong(value));
          case "@CLOCK-BEHIND" -> new Directive.ClockBehind(time(value));
          case "@PAGE-SIZE" -> new Directive.PageSize(count(value));
          case "@CONSISTENCY" -> new Directive.Level(Consistency.valueOf(value));
          case "@REPLICA-LAG" -> new Directive.ReplicaLag(time(value));
          default -> null;
        });
  }

  private static Duration time(String value) {
    String unit = value.replaceFirst("^\\d+", "");
    long count = Long.parseLong(value.substring(0, value.length() - unit.length()));
    long millis =
        switch (unit) {
          case "MS" -> 1;
          case "S" -> TimeUnit.SECONDS.toMillis(1);
          case "M" -> TimeUnit.MINUTES.toMillis(1);
          case "H" -> TimeUnit.HOURS.toMillis(1);
          case "D" -> TimeUnit.DAYS.toMillis(1);
          default -> throw new IllegalArgumentException(value);
        };
    if (count > ChronoUnit.CENTURIES.getDuration().toMillis() / millis) {
      throw new IllegalArgumentException(value);
    }
    // Duration's own arithmetic would load BigDecimal, which is slow to start.
    return Duration.ofMillis(count * millis);
  }

  private static int count(String value) {
    int count = Integer.parseInt(value);
    if (count < 0) {
      throw new IllegalArgumentException(value);
    }
    return count;
  }
}
