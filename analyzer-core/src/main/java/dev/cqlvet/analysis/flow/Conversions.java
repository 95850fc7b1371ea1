package dev.cqlvet.analysis.flow;

import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Sees through the operations that change a value's type and keep its meaning. */
public final class Conversions {
  private static final Set<String> KEEPING =
      Set.of(
          "cast",
          "toIntExact",
          "intValue",
          "longValue",
          "valueOf",
          "toString",
          "fromString",
          "name",
          "from",
          "toInstant");

  private Conversions() {}

  /** The value under any casts and conversions. */
  public static Value strip(Value value) {
    return switch (value) {
      case Value.Computed(String operator, List<Value> operands, _, _)
          when operands.size() == 1 && KEEPING.contains(operator) ->
          strip(operands.getFirst());
      case Text text when text.segments().size() == 1 && text.parts().size() == 1 ->
          strip(text.parts().getFirst());
      default -> value;
    };
  }

  /** Whether both are certainly one value, but for their types. */
  public static boolean same(Value one, Value other) {
    return strip(one).sameAs(strip(other));
  }

  /** Whether a value is fixed by the source code. */
  public static boolean isConstant(Value value) {
    Value plain = strip(value);
    return plain instanceof Value.Constant
        || plain instanceof Value.Named
        || Text.constantOf(plain).isPresent();
  }

  /** Whether a value is known to be this whole number. */
  public static boolean isNumber(Value value, long number) {
    return strip(value).number().equals(OptionalLong.of(number));
  }

  /** Whether a value is the constant {@code true}. */
  public static boolean isTrue(Value value) {
    return value instanceof Value.Constant constant && constant.value().equals(true);
  }
}
