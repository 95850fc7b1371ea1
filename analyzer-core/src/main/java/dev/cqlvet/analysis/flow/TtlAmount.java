package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.Value.Time.Kind;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What a value that reaches a TTL stands for, where that is not a number of seconds. */
public final class TtlAmount {
  /** The most seconds that the server accepts: twenty years. */
  public static final long LONGEST = 630_720_000;

  private TtlAmount() {}

  /** Empty where the value is a length in seconds or a longer unit, or nothing tells. */
  public static Optional<TimeAmount> misfit(Argument ttl) {
    return Stream.concat(
            TimeAmount.of(ttl).stream(),
            tooLarge(ttl.value().number().orElse(0)).or(() -> namedMoment(ttl.value())).stream())
        .filter(
            amount -> amount.kind() == Kind.POINT || amount.unit().compareTo(TimeUnit.SECONDS) < 0)
        .findFirst();
  }

  /** A name such as {@code expiresAt} is a moment, in whatever unit. */
  private static Optional<TimeAmount> namedMoment(Value value) {
    if (Conversions.strip(value) instanceof Value.Computed scaled
        && scaled.operator().equals("/")) {
      return namedMoment(scaled.operands().getFirst());
    }
    List<String> name = Names.wordsOf(value);
    return Optional.of(new TimeAmount(Kind.POINT, TimeUnit.SECONDS, Optional.empty()))
        .filter(_ -> name.size() > 1 && name.getLast().equals("at"));
  }

  /** What a number that no TTL can be was meant as: whole days in milliseconds, or a date. */
  private static Optional<TimeAmount> tooLarge(long number) {
    if (number <= LONGEST || number % Duration.ofDays(365).toSeconds() == 0) {
      return Optional.empty();
    }
    return number % Duration.ofDays(1).toMillis() == 0 && number < 1_000_000_000_000L
        ? Optional.of(new TimeAmount(Kind.LENGTH, TimeUnit.MILLISECONDS, Optional.empty()))
        : TimeAmount.ofDigits(number)
            .filter(_ -> number % 1_000_000 != 0 || number > Integer.MAX_VALUE);
  }
}
