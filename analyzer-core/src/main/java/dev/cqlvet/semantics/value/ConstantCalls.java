package dev.cqlvet.semantics.value;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.literal.Constants;
import dev.cqlvet.semantics.literal.JsonValues;
import dev.cqlvet.semantics.literal.Scalars;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.Security;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;

/** Refuses the calls whose constant arguments make them fail whatever the data. */
final class ConstantCalls {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private ConstantCalls() {}

  /** The call, or the value of {@code fromJson} on a literal. */
  static Expr check(Expr.Call call, Context context) {
    if (call.arguments().isEmpty() || !(call.arguments().getLast() instanceof Expr.Constant last)) {
      return call;
    }
    if (call.function().equals("from_json") && last.source() instanceof Term.Literal document) {
      return new JsonValues(document, new Constants(context)).value("fromJson", call.type());
    }
    problem(call, last.value())
        .ifPresent(problem -> {
          throw invalid(last.source().range(), problem, "change this argument");
        });
    return call;
  }

  private static Optional<String> problem(Expr.Call call, Scalar last) {
    String name = call.function();
    // With a column among its arguments, a call runs only if there is a row.
    boolean alwaysRuns = !call.contains(Expr.ColumnValue.class::isInstance);
    return Optional.ofNullable(
        switch (last) {
          case Scalar.Whole(BigInteger divisor)
              when (name.equals("/") || name.equals("%"))
                  && divisor.signum() == 0
                  && alwaysRuns
                  && !isFloating(call.type()) ->
              "this divides by zero";
          case Scalar.Bytes(String hex)
              when name.startsWith("blob_as_")
                  && call.type() instanceof NativeType type
                  && !holds(type, hex) ->
              "these bytes are not a valid " + type;
          case Scalar.Text(String padding)
              when (name.equals("mask_inner") || name.equals("mask_outer"))
                  && padding.length() != 1 ->
              "the padding of a mask must be one character";
          case Scalar.Text(String algorithm)
              when name.equals("mask_hash")
                  && call.arguments().size() == 2
                  && Security.getProviders(
                          "MessageDigest."
                              + algorithm.replace(':', '_')
                              + (algorithm.isBlank() ? "none" : ""))
                      == null ->
              "there is no hash algorithm " + Words.string(algorithm);
          case Scalar.Duration step
              when name.equals("floor") && alwaysRuns && !floors(call.type(), step) ->
              "floor cannot round a " + call.type() + " to this duration";
          case Scalar.Duration step
              when (name.equals("+") || name.equals("-"))
                  && alwaysRuns
                  && !isWhole(call.type(), step) ->
              "this duration is finer than a " + call.type() + " can hold";
          default -> null;
        });
  }

  private static boolean isFloating(CqlType type) {
    return type == NativeType.FLOAT || type == NativeType.DOUBLE || !type.isKnown();
  }

  private static boolean floors(CqlType type, Scalar.Duration step) {
    boolean positive = step.months() >= 0 && step.days() >= 0 && step.nanoseconds() >= 0;
    if (type == NativeType.TIME) {
      return positive && step.months() == 0 && step.days() == 0;
    }
    return positive && isWhole(type, step);
  }

  /** Whether a duration is a whole number of days for a date, or else of milliseconds. */
  private static boolean isWhole(CqlType type, Scalar.Duration step) {
    return type == NativeType.DATE
        ? step.nanoseconds() == 0
        : step.nanoseconds() % NANOS_PER_MILLI == 0;
  }

  private static boolean holds(NativeType type, String hex) {
    byte[] bytes = HexFormat.of().parseHex(hex);
    return switch (type) {
      case TINYINT, SMALLINT, DATE, TIME -> bytes.length == Operators.bytes(type);
      case TEXT ->
          Arrays.equals(
              new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8), bytes);
      case ASCII -> Scalars.isAscii(new String(bytes, StandardCharsets.ISO_8859_1));
      case INET -> bytes.length == 0 || bytes.length == 4 || bytes.length == 16;
      case DECIMAL -> bytes.length == 0 || bytes.length >= 4;
      case DURATION -> bytes.length >= 3;
      case TIMEUUID -> bytes.length == 0 || (bytes.length == 16 && hex.charAt(12) == '1');
      case VARINT, BLOB -> true;
      default -> bytes.length == 0 || bytes.length == Operators.bytes(type);
    };
  }
}
