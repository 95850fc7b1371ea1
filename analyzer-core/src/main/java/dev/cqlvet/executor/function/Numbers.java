package dev.cqlvet.executor.function;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.DoubleUnaryOperator;

/** Arithmetic in the type of the result. Whole numbers wrap around, as they do in Java. */
final class Numbers {
  private static final MathContext PRECISION = new MathContext(10_000);
  private static final int QUOTIENT_DIGITS = 32;
  private static final int MAX_QUOTIENT_SCALE = 1_000;

  private Numbers() {}

  /** A number as a value of this type, cut to fit. */
  static Atom of(NativeType type, Number number) {
    return switch (type) {
      case TINYINT -> Atom.whole(type, number.byteValue());
      case SMALLINT -> Atom.whole(type, number.shortValue());
      case INT -> Atom.whole(type, number.intValue());
      case FLOAT -> new Atom(type, new Scalar.Real(number.floatValue()));
      case DOUBLE -> new Atom(type, new Scalar.Real(number.doubleValue()));
      case DECIMAL -> new Atom(type, new Scalar.Decimal(exact(number)));
      case VARINT ->
          number instanceof BigInteger big
              ? new Atom(type, new Scalar.Whole(big))
              : Atom.whole(type, number.longValue());
      default -> Atom.whole(type, number.longValue());
    };
  }

  static Atom apply(char operator, Atom left, Atom right, NativeType result) {
    try {
      return of(
          result,
          switch (result) {
            case DECIMAL -> onDecimals(operator, operand(left), operand(right));
            case FLOAT ->
                (Number) onReals(operator, left.number().floatValue(), right.number().floatValue());
            case DOUBLE ->
                (Number)
                    onReals(operator, left.number().doubleValue(), right.number().doubleValue());
            default -> onWholes(operator, (BigInteger) left.number(), (BigInteger) right.number());
          });
    } catch (ArithmeticException _) {
      throw Refusal.rejected("division by zero");
    }
  }

  static Atom negate(Atom atom) {
    return of(
        atom.type(),
        switch (atom.number()) {
          case BigInteger whole -> whole.negate();
          case BigDecimal decimal -> decimal.negate();
          case Number real -> (Number) (-real.doubleValue());
        });
  }

  static Atom abs(Atom atom) {
    return ValueOrder.compare(atom, of(atom.type(), 0)) < 0 ? negate(atom) : atom;
  }

  static Atom round(Atom atom) {
    return of(
        atom.type(),
        switch (atom.number()) {
          case BigDecimal decimal -> decimal.setScale(0, RoundingMode.HALF_UP);
          case Float real -> (Number) Math.round(real);
          case Double real -> (Number) Math.round(real);
          case Number whole -> whole;
        });
  }

  /** A function that the server computes in doubles, unless the type has no fixed size. */
  static Atom approximate(Atom atom, DoubleUnaryOperator function) {
    double result = function.applyAsDouble(atom.number().doubleValue());
    if (!isUnbounded(atom)) {
      return of(atom.type(), result);
    }
    if (Double.isNaN(result) || result == Double.NEGATIVE_INFINITY) {
      throw Refusal.rejected(atom.number() + " has no logarithm");
    }
    throw Refusal.notModelled("exp() and logarithms of a " + atom.type());
  }

  private static boolean isUnbounded(Atom atom) {
    return atom.type() == NativeType.DECIMAL || atom.type() == NativeType.VARINT;
  }

  private static BigDecimal exact(Number number) {
    try {
      return new BigDecimal(number.toString());
    } catch (NumberFormatException _) {
      throw Refusal.rejected(number + " is not a decimal");
    }
  }

  /** The server takes a number of a fixed size through a double, so that 1 becomes 1.0. */
  private static BigDecimal operand(Atom atom) {
    return exact(isUnbounded(atom) ? atom.number() : (Number) atom.number().doubleValue());
  }

  private static BigInteger onWholes(char operator, BigInteger left, BigInteger right) {
    return switch (operator) {
      case '+' -> left.add(right);
      case '-' -> left.subtract(right);
      case '*' -> left.multiply(right);
      case '/' -> left.divide(right);
      default -> left.remainder(right);
    };
  }

  private static double onReals(char operator, double left, double right) {
    return switch (operator) {
      case '+' -> left + right;
      case '-' -> left - right;
      case '*' -> left * right;
      case '/' -> left / right;
      default -> left % right;
    };
  }

  private static BigDecimal onDecimals(char operator, BigDecimal left, BigDecimal right) {
    return switch (operator) {
      case '+' -> left.add(right, PRECISION);
      case '-' -> left.subtract(right, PRECISION);
      case '*' -> left.multiply(right, PRECISION);
      case '/' -> quotient(left, right);
      default -> left.remainder(right);
    };
  }

  private static BigDecimal quotient(BigDecimal left, BigDecimal right) {
    int magnitude = (left.precision() - left.scale()) - (right.precision() - right.scale());
    int wanted = Math.max(QUOTIENT_DIGITS - magnitude, Math.max(left.scale(), right.scale()));
    return left.divide(
            right, Math.clamp(wanted, QUOTIENT_DIGITS, MAX_QUOTIENT_SCALE), RoundingMode.HALF_UP)
        .stripTrailingZeros();
  }
}
