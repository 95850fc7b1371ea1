package dev.cqlvet.semantics.value;

import static dev.cqlvet.schema.NativeType.ASCII;
import static dev.cqlvet.schema.NativeType.BIGINT;
import static dev.cqlvet.schema.NativeType.BOOLEAN;
import static dev.cqlvet.schema.NativeType.COUNTER;
import static dev.cqlvet.schema.NativeType.DATE;
import static dev.cqlvet.schema.NativeType.DECIMAL;
import static dev.cqlvet.schema.NativeType.DOUBLE;
import static dev.cqlvet.schema.NativeType.DURATION;
import static dev.cqlvet.schema.NativeType.FLOAT;
import static dev.cqlvet.schema.NativeType.INET;
import static dev.cqlvet.schema.NativeType.INT;
import static dev.cqlvet.schema.NativeType.SMALLINT;
import static dev.cqlvet.schema.NativeType.TEXT;
import static dev.cqlvet.schema.NativeType.TIME;
import static dev.cqlvet.schema.NativeType.TIMESTAMP;
import static dev.cqlvet.schema.NativeType.TIMEUUID;
import static dev.cqlvet.schema.NativeType.TINYINT;
import static dev.cqlvet.schema.NativeType.VARINT;
import static dev.cqlvet.semantics.value.Signature.scalar;

import dev.cqlvet.schema.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The overloads of arithmetic and of CAST. */
final class Operators {
  static final List<NativeType> NUMBERS =
      List.of(TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, DECIMAL, VARINT, COUNTER);

  private Operators() {}

  static List<Signature> binary(char operator) {
    String name = String.valueOf(operator);
    List<Signature> overloads = new ArrayList<>();
    for (NativeType left : NUMBERS) {
      NUMBERS.forEach(right -> overloads.add(scalar(name, wider(left, right), left, right)));
    }
    if (operator == '+' || operator == '-') {
      overloads.addAll(
          List.of(
              scalar(name, TIMESTAMP, TIMESTAMP, DURATION), scalar(name, DATE, DATE, DURATION)));
    }
    if (operator == '+') {
      overloads.addAll(
          List.of(
              scalar(name, TEXT, TEXT, TEXT),
              scalar(name, ASCII, ASCII, ASCII),
              scalar(name, TEXT, ASCII, TEXT),
              scalar(name, TEXT, TEXT, ASCII)));
    }
    return overloads;
  }

  static List<Signature> negations() {
    return NUMBERS.stream().map(type -> scalar("negate", type, type)).toList();
  }

  static List<Signature> casts(NativeType target) {
    Stream<NativeType> sources =
        switch (target) {
          case TEXT, ASCII ->
              Stream.concat(
                  NUMBERS.stream(),
                  Stream.of(
                      ASCII, INET, BOOLEAN, TIMEUUID, TIMESTAMP, DATE, TIME, NativeType.UUID));
          case DATE, TIMESTAMP -> Stream.of(TIMEUUID, TIMESTAMP, DATE);
          default -> target.isNumber() && target != COUNTER ? NUMBERS.stream() : Stream.empty();
        };
    return sources
        .filter(source -> source != target)
        .map(source -> scalar("cast", target, source))
        .toList();
  }

  private static NativeType wider(NativeType left, NativeType right) {
    boolean whole = left.isInteger() && right.isInteger();
    return switch (Math.max(bytes(left), bytes(right))) {
      case 1 -> TINYINT;
      case 2 -> SMALLINT;
      case 4 -> whole ? INT : FLOAT;
      case 8 -> whole ? BIGINT : DOUBLE;
      default -> whole ? VARINT : DECIMAL;
    };
  }

  /** The size of a value of the type; the greatest int where it varies. */
  static int bytes(NativeType type) {
    return switch (type) {
      case TINYINT, BOOLEAN -> 1;
      case SMALLINT -> 2;
      case INT, FLOAT, DATE -> 4;
      case BIGINT, COUNTER, DOUBLE, TIME, TIMESTAMP -> 8;
      case UUID, TIMEUUID -> 16;
      default -> Integer.MAX_VALUE;
    };
  }
}
