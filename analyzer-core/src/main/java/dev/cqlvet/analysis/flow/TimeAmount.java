package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.Value.Time.Kind;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The unit of a number, followed through arithmetic from the call or the name that states it.
 *
 * @param kind whether it counts from the epoch
 * @param unit what it counts
 * @param source the call that first fixed a unit; empty where a name or the digits tell it
 */
public record TimeAmount(Kind kind, TimeUnit unit, Optional<Span> source) {
  private static final List<TimeUnit> UNITS = List.of(TimeUnit.values());

  /** What an argument can be, one amount for each branch whose unit is known. */
  public static List<TimeAmount> of(Argument argument) {
    Value given = Conversions.strip(argument.value());
    if (given instanceof Value.Constant constant && !Conversions.isNumber(constant, 0)) {
      return Spelled.unit(argument.at().text())
          .or(() -> Spelled.unit(constant.at().text()))
          .stream()
          .toList();
    }
    List<TimeAmount> known = of(given);
    // What is multiplied by 60 and by 1,000 was minutes or more, and is now less than seconds.
    return known.isEmpty() && scaleOf(given) % 60_000 == 0
        ? List.of(
            new TimeAmount(Kind.LENGTH, TimeUnit.MINUTES, Optional.empty()).times(scaleOf(given)))
        : known;
  }

  public static List<TimeAmount> of(Value value) {
    return Choice.alternativesOf(Conversions.strip(value)).stream()
        .flatMap(each -> single(each.value()).stream())
        .toList();
  }

  /** A moment of this century, told by its ten, thirteen, sixteen or nineteen digits. */
  public static Optional<TimeAmount> ofDigits(long number) {
    return Stream.of(
            TimeUnit.SECONDS, TimeUnit.MILLISECONDS, TimeUnit.MICROSECONDS, TimeUnit.NANOSECONDS)
        .filter(unit ->
            unit.toSeconds(number) >= 1_000_000_000L && unit.toSeconds(number) < 4_200_000_000L)
        .map(unit -> new TimeAmount(Kind.POINT, unit, Optional.empty()))
        .findFirst();
  }

  /** The unit as messages name it. */
  public String unitName() {
    return unit.name().toLowerCase(Locale.ROOT);
  }

  private static Optional<TimeAmount> single(Value value) {
    return switch (Conversions.strip(value)) {
      case Value.Time time -> unwrapped(time).or(() -> Optional.of(stated(time)));
      case Value.Computed computed -> computed(computed);
      case Choice choice -> common(choice.parts());
      case Value other -> Spelled.unit(Names.wordsOf(other));
    };
  }

  /** The product of the constants by which a value is multiplied. */
  private static double scaleOf(Value value) {
    return Conversions.strip(value) instanceof Value.Computed product
            && product.operator().equals("*")
        ? product.operands().stream()
            .mapToDouble(each -> factor(each).orElseGet(() -> scaleOf(each)))
            .reduce(1, (a, b) -> a * b)
        : 1;
  }

  /** A number that goes into a {@code Duration} and comes out in that unit is what it was. */
  private static Optional<TimeAmount> unwrapped(Value.Time time) {
    return time.amount() instanceof Value.Time made
            && !made.type().isNumber()
            && made.unit() == time.unit()
        ? single(made.amount())
        : Optional.empty();
  }

  private static TimeAmount stated(Value.Time time) {
    Kind kind =
        time.kind() == Kind.UNSTATED
            ? single(time.amount()).map(TimeAmount::kind).orElse(Kind.UNSTATED)
            : time.kind();
    return new TimeAmount(kind, time.unit(), Optional.of(time.at()));
  }

  private static Optional<TimeAmount> computed(Value.Computed computed) {
    List<Value> operands = computed.operands();
    if (operands.isEmpty()) {
      return Optional.empty();
    }
    Value left = operands.getFirst();
    Value right = operands.getLast();
    return switch (computed.operator()) {
      case "*", "multiplyExact" -> product(left, right).or(() -> product(right, left));
      case "/", "floorDiv", "ceilDiv" ->
          factor(right).flatMap(divisor -> single(left).flatMap(amount -> amount.divided(divisor)));
      case "+", "addExact", "-", "subtractExact" ->
          common(operands)
              .filter(_ -> !hasOwnEpoch(computed))
              .map(sum -> sum.as(kindOfSum(computed)));
      case "max", "min", "clamp", "abs", "round", "ceil", "floor" -> common(operands);
      default -> Optional.empty();
    };
  }

  private static Optional<TimeAmount> product(Value amount, Value by) {
    Optional<Double> factor = factor(by);
    if (factor.isEmpty()) {
      // A count of known lengths, as in days * DAYS.toMillis(1).
      return factor(amount).isPresent() && single(by).isEmpty() ? single(amount) : Optional.empty();
    }
    return single(amount)
        .flatMap(known ->
            factor.get() < 1
                ? known.divided(1 / factor.get())
                : Optional.of(known.times(factor.get())));
  }

  /** The first operand's amount, if all that have a unit have the same. */
  private static Optional<TimeAmount> common(List<Value> operands) {
    List<TimeAmount> known =
        operands.stream().flatMap(operand -> single(operand).stream()).toList();
    return known.stream()
        .findFirst()
        .filter(first -> known.stream().allMatch(other -> other.unit == first.unit));
  }

  /**
   * A sum is a moment if it has one more than it takes away, and takes away nothing that may be
   * one.
   */
  private static Kind kindOfSum(Value sum) {
    List<Value> added = new ArrayList<>();
    List<Value> taken = new ArrayList<>();
    split(sum, added, taken);

    long moments =
        added.stream().filter(TimeAmount::isPoint).count()
            - taken.stream().filter(TimeAmount::isPoint).count();
    return moments == 1 && taken.stream().allMatch(TimeAmount::hasKind)
        ? Kind.POINT
        : Kind.UNSTATED;
  }

  /** What counts from a constant moment is a project's own scale, such as a version number. */
  private static boolean hasOwnEpoch(Value sum) {
    List<Value> taken = new ArrayList<>();
    split(sum, new ArrayList<>(), taken);
    return taken.stream().anyMatch(part -> ofDigits(part.number().orElse(0)).isPresent());
  }

  private static void split(Value value, List<Value> added, List<Value> taken) {
    Value plain = Conversions.strip(value);
    String operator =
        plain instanceof Value.Computed step && step.operands().size() == 2 ? step.operator() : "";
    switch (operator) {
      case "+", "addExact" -> plain.parts().forEach(part -> split(part, added, taken));
      case "-", "subtractExact" -> {
        split(plain.parts().getFirst(), added, taken);
        split(plain.parts().getLast(), taken, added);
      }
      default -> added.add(plain);
    }
  }

  private static boolean hasKind(Value value) {
    return single(value).filter(amount -> amount.kind != Kind.UNSTATED).isPresent();
  }

  private static boolean isPoint(Value value) {
    return single(value).filter(amount -> amount.kind == Kind.POINT).isPresent();
  }

  private static Optional<Double> factor(Value value) {
    Value plain = Conversions.strip(value);
    Optional<Double> number =
        plain instanceof Value.Constant constant && constant.value() instanceof Number given
            ? Optional.of(given.doubleValue())
            : plain.number().stream().mapToObj(whole -> (double) whole).findFirst();
    return number.filter(factor -> factor > 0);
  }

  private TimeAmount as(Kind other) {
    return new TimeAmount(other, unit, source);
  }

  /** Whole steps between units convert; what is left of a factor only lengthens the time. */
  private TimeAmount times(double factor) {
    if (unit == TimeUnit.NANOSECONDS) {
      return this;
    }
    TimeUnit finer = UNITS.get(UNITS.indexOf(unit) - 1);
    long step = finer.convert(1, unit);
    return Math.round(factor) % step == 0
        ? new TimeAmount(kind, finer, source).times(factor / step)
        : this;
  }

  /** A divisor that is no conversion and more than a small share leaves no unit. */
  private Optional<TimeAmount> divided(double divisor) {
    TimeUnit coarser = unit == TimeUnit.DAYS ? unit : UNITS.get(UNITS.indexOf(unit) + 1);
    long step = unit.convert(1, coarser);
    if (step > 1 && Math.round(divisor) % step == 0 && divisor >= 1) {
      return new TimeAmount(kind, coarser, source).divided(divisor / step);
    }
    return divisor <= 10 ? Optional.of(this) : Optional.empty();
  }
}
