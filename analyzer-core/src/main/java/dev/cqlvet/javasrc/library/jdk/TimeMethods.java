package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Clocks, moments and durations, and the calls that give a number a unit. */
final class TimeMethods {
  private static final JavaType INSTANT = JavaType.of("java.time.Instant");
  private static final JavaType DURATION = JavaType.of("java.time.Duration");
  private static final JavaType DATE = JavaType.of("java.util.Date");

  private TimeMethods() {}

  static void declare(Library library) {
    library
        .like("java.lang.System")
        .on("currentTimeMillis", call -> point(call, TimeUnit.MILLISECONDS, clock(call, INSTANT)))
        .on("nanoTime", call -> point(call, TimeUnit.NANOSECONDS, clock(call, INSTANT)));
    library
        .family()
        .in("java.time", "Clock InstantSource")
        .on("systemUTC systemDefaultZone system", Handlers::alike)
        .on("instant", call -> clock(call, INSTANT))
        .on("millis", call -> point(call, TimeUnit.MILLISECONDS, clock(call, INSTANT)));
    library
        .anyReceiver()
        .on("toEpochMilli getTimeInMillis", call -> point(call, TimeUnit.MILLISECONDS, call.self()))
        .on("getEpochSecond toEpochSecond", call -> point(call, TimeUnit.SECONDS, call.self()));
    library
        .family()
        .in("java.time", "Instant LocalDate LocalDateTime ZonedDateTime OffsetDateTime")
        .in("java.util", "Date")
        .in("java.sql", "Timestamp")
        .in("org.joda.time", "DateTime Instant")
        .on("now", call -> clock(call, call.self().type()))
        .on(
            "new",
            call -> call.count() == 0 ? clock(call, call.self().type()) : Handlers.alike(call))
        .on("getTime getMillis", call -> point(call, TimeUnit.MILLISECONDS, call.self()))
        .on("toInstant", Handlers.gives(INSTANT))
        .on("toDate", Handlers.gives(DATE))
        .on("until", call -> call.count() == 2 ? length(call, call.argument(1)) : null)
        .on("isBefore isAfter before after", Handlers.gives(JavaType.BOOLEAN))
        .on("from parse truncatedTo", Handlers::alike)
        .otherwise(TimeMethods::moved);
    library
        .family()
        .in("java.time.temporal", "ChronoUnit")
        .on("between", call -> length(call, call.self()));
    Library.Family durations =
        library
            .family()
            .in("java.time", "Duration")
            .in("org.joda.time", "Duration")
            .on("getSeconds getStandardSeconds", call -> measured(call, TimeUnit.SECONDS))
            .on("getMillis", call -> measured(call, TimeUnit.MILLISECONDS))
            .on(
                "ZERO",
                call ->
                    new Value.Time(
                        Value.Time.Kind.LENGTH,
                        TimeUnit.SECONDS,
                        call.constant(0L),
                        DURATION,
                        call.at()))
            .on("isNegative isZero isPositive", Handlers.gives(JavaType.BOOLEAN))
            .on("between parse multipliedBy abs negated", Handlers::alike)
            .on(
                "dividedBy",
                call -> call.argument(0).type().isNumber() ? Handlers.alike(call) : null)
            .otherwise(TimeMethods::moved);
    Library.Family units =
        library.family().in("java.util.concurrent", "TimeUnit").on("convert", TimeMethods::convert);
    for (TimeUnit unit : TimeUnit.values()) {
      String word = unit.toChronoUnit().name();
      String name = word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT);
      durations
          .on("of" + name + " standard" + name, call -> duration(call, unit))
          .on("to" + name, call -> measured(call, unit));
      units.on("to" + name, call -> converted(call, call.frozen(0), unitOf(call.self()), unit));
    }
  }

  private static Value clock(Invocation call, JavaType type) {
    return new Value.Clock(type, call.at());
  }

  static Value point(Invocation call, TimeUnit unit, Value moment) {
    return new Value.Time(Value.Time.Kind.POINT, unit, moment, JavaType.LONG, call.at());
  }

  private static @Nullable Value moved(Invocation call) {
    String name = call.name();
    return name.startsWith("plus")
            || name.startsWith("minus")
            || name.startsWith("with")
            || name.startsWith("of")
        ? Handlers.alike(call)
        : null;
  }

  /** The time between two moments. */
  private static Value length(Invocation call, Value unit) {
    Value amount = call.computed(JavaType.LONG);
    return unitOf(unit)
        .<Value>map(known ->
            new Value.Time(Value.Time.Kind.LENGTH, known, amount, JavaType.LONG, call.at()))
        .orElse(amount);
  }

  private static Value duration(Invocation call, TimeUnit unit) {
    Value amount = folded(call, call.frozen(0));
    return new Value.Time(Value.Time.Kind.LENGTH, unit, amount, DURATION, call.at());
  }

  private static Value folded(Invocation call, Value amount) {
    return amount.number().isPresent() ? call.constant(amount.number().getAsLong()) : amount;
  }

  private static Value measured(Invocation call, TimeUnit unit) {
    Value amount =
        call.self() instanceof Value.Time known && known.number().isPresent()
            ? call.constant(unit.convert(known.number().getAsLong(), known.unit()))
            : call.self();
    return new Value.Time(Value.Time.Kind.LENGTH, unit, amount, JavaType.LONG, call.at());
  }

  private static @Nullable Value convert(Invocation call) {
    return unitOf(call.self())
        .map(unit ->
            call.count() == 1
                ? measured(call.on(call.frozen(0)), unit)
                : converted(call, call.frozen(0), unitOf(call.argument(1)), unit))
        .orElse(null);
  }

  private static Value converted(
      Invocation call, Value amount, Optional<TimeUnit> from, TimeUnit to) {
    Value scaled =
        amount.number().isEmpty()
            ? amount
            : from.map(unit -> call.constant(to.convert(amount.number().getAsLong(), unit)))
                .orElseGet(() -> call.computed(JavaType.LONG));
    return new Value.Time(Value.Time.Kind.UNSTATED, to, scaled, JavaType.LONG, call.at());
  }

  /** The unit that a constant of {@code TimeUnit} or {@code ChronoUnit} names. */
  private static Optional<TimeUnit> unitOf(Value value) {
    return Arrays.stream(TimeUnit.values())
        .filter(unit ->
            value instanceof Value.Named named
                && (named.name().equals(unit.name())
                    || named.name().equals(unit.toChronoUnit().name())))
        .findFirst();
  }
}
