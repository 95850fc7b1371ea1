package dev.cqlvet.analysis.flow;

import dev.cqlvet.javasrc.fact.Value.Time.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The unit of time that the spelling of a name or a constant gives away. */
final class Spelled {
  private static final Map<String, TimeUnit> SUFFIXES =
      Map.of(
          "nanos", TimeUnit.NANOSECONDS,
          "micros", TimeUnit.MICROSECONDS,
          "ms", TimeUnit.MILLISECONDS,
          "millis", TimeUnit.MILLISECONDS,
          "milliseconds", TimeUnit.MILLISECONDS,
          "secs", TimeUnit.SECONDS,
          "seconds", TimeUnit.SECONDS,
          "minutes", TimeUnit.MINUTES,
          "hours", TimeUnit.HOURS,
          "days", TimeUnit.DAYS);

  private Spelled() {}

  /** The unit that a name ends in. A rate, such as {@code MILLIS_PER_SECOND}, has none. */
  static Optional<TimeAmount> unit(List<String> name) {
    Kind kind = name.contains("epoch") ? Kind.POINT : Kind.UNSTATED;
    return name.isEmpty() || name.contains("per")
        ? Optional.empty()
        : Optional.ofNullable(SUFFIXES.get(name.getLast()))
            .map(unit -> new TimeAmount(kind, unit, Optional.empty()));
  }

  /**
   * The unit of a constant product: that of a factor's name, or milliseconds for {@code 5 * 60 *
   * 1000}.
   */
  static Optional<TimeAmount> unit(String expression) {
    if (expression.chars().anyMatch(c -> c == '/' || c == '+' || c == '-' || c == '"')) {
      return Optional.empty();
    }
    List<String> factors = Stream.of(expression.split("\\*", -1)).map(String::strip).toList();
    List<String> numbers =
        factors.stream().map(factor -> factor.replace("_", "").replace("L", "")).toList();
    return numbers.contains("1000") && numbers.contains("60")
        ? Optional.of(new TimeAmount(Kind.LENGTH, TimeUnit.MILLISECONDS, Optional.empty()))
        : factors.stream().flatMap(factor -> unit(Names.words(factor)).stream()).findFirst();
  }
}
