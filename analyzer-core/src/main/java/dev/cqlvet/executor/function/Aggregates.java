package dev.cqlvet.executor.function;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions of many values: those of a group of rows, or the elements of a collection. */
public final class Aggregates {
  private Aggregates() {}

  /** Applies one to values, from which the nulls have been left out. */
  public static @Nullable Value apply(String function, List<Value> values, CqlType result) {
    return switch (function) {
      case "count" -> Atom.whole((NativeType) result, values.size());
      case "min" -> values.stream().min(ValueOrder::compare).orElse(null);
      case "max" -> values.stream().max(ValueOrder::compare).orElse(null);
      case "sum" -> Numbers.of((NativeType) result, sum(numbers(values), (NativeType) result));
      case "avg" ->
          Numbers.of(
              (NativeType) result,
              values.stream().allMatch(Value::isEmpty)
                  ? 0
                  : average(numbers(values), (NativeType) result));
      default -> throw Refusal.notModelled("the aggregate " + function + "()");
    };
  }

  private static List<Number> numbers(List<Value> values) {
    return values.stream()
        .filter(value -> !value.isEmpty())
        .map(value -> ((Atom) value).number())
        .toList();
  }

  private static Number sum(List<Number> numbers, NativeType type) {
    return switch (type) {
      case FLOAT, DOUBLE -> compensatedSum(numbers);
      case DECIMAL ->
          numbers.stream().map(BigDecimal.class::cast).reduce(BigDecimal.ZERO, BigDecimal::add);
      default -> wholeSum(numbers);
    };
  }

  private static Number average(List<Number> numbers, NativeType type) {
    return switch (type) {
      case FLOAT, DOUBLE -> realAverage(numbers);
      case DECIMAL -> runningAverage(numbers);
      default -> wholeSum(numbers).divide(BigInteger.valueOf(numbers.size()));
    };
  }

  private static BigInteger wholeSum(List<Number> numbers) {
    return numbers.stream().map(BigInteger.class::cast).reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Kahan's sum. The server adds the last error where the JDK subtracts it, so they can differ. */
  private static double compensatedSum(List<Number> numbers) {
    double sum = 0;
    double error = 0;
    double plain = 0;
    for (Number number : numbers) {
      double corrected = number.doubleValue() - error;
      double next = sum + corrected;
      error = (next - sum) - corrected;
      sum = next;
      plain += number.doubleValue();
    }
    return Double.isNaN(sum + error) && Double.isInfinite(plain) ? plain : sum + error;
  }

  private static double realAverage(List<Number> numbers) {
    double sum = compensatedSum(numbers);
    if (!Double.isFinite(sum)
        && numbers.stream().allMatch(number -> Double.isFinite(number.doubleValue()))) {
      throw Refusal.notModelled("an average whose sum overflows a double");
    }
    return sum / numbers.size();
  }

  /** The server rounds after each value, to the scale that it has seen so far. */
  private static BigDecimal runningAverage(List<Number> numbers) {
    BigDecimal average = BigDecimal.ZERO;
    for (int i = 0; i < numbers.size(); i++) {
      BigDecimal distance = ((BigDecimal) numbers.get(i)).subtract(average);
      average = average.add(distance.divide(BigDecimal.valueOf(i + 1L), RoundingMode.HALF_EVEN));
    }
    return average;
  }
}
