package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Java's operators on abstract values. Constants are folded; all else keeps its sources. */
public final class Operators {
  private static final List<String> WIDTHS = List.of("int", "long", "float", "double");

  private Operators() {}

  public static Value not(Value operand, Span at) {
    return Choices.map(
        operand,
        each ->
            Conditions.truth(each)
                .<Value>map(known -> new Value.Constant(!known, at))
                .orElseGet(() -> Weight.computed("!", List.of(each), JavaType.BOOLEAN, at)));
  }

  public static Value negate(Value operand, Span at) {
    return switch (operand) {
      case Value.Constant(Double real, Span _) -> new Value.Constant(-real, at);
      case Value.Constant(Float real, Span _) -> new Value.Constant(-real, at);
      default -> arithmetic("-", new Value.Constant(0, at), operand, at);
    };
  }

  public static Value isNull(Value operand, Span at) {
    return equal(operand, new Value.Null(at), at);
  }

  /** {@code a == b}, or {@code a.equals(b)}. */
  public static Value equal(Value a, Value b, Span at) {
    if (isLiteral(a) && !isLiteral(b)) {
      return equal(b, a, at);
    }
    if (a instanceof Choice && isLiteral(b)) {
      return Choices.map(a, each -> equal(each, b, at));
    }
    boolean isAnswer =
        a instanceof Value.Result result && result.aspect() != Value.Result.Aspect.ROW;
    if (b instanceof Value.Null && (isLiteral(a) || isObject(a) || isAnswer)) {
      return new Value.Constant(a instanceof Value.Null, at);
    }
    if (isLiteral(a) && (a.type().name().equals(b.type().name()) || !(a instanceof Value.Named))) {
      if (!(b instanceof Value.Named) || a instanceof Value.Named) {
        return new Value.Constant(a.sameAs(b), at);
      }
    }
    return Conditions.truth(b)
        .map(known -> known ? a : not(a, at))
        .orElseGet(() -> Weight.computed("==", List.of(a, b), JavaType.BOOLEAN, at));
  }

  private static boolean isLiteral(Value value) {
    return value instanceof Value.Null
        || value instanceof Value.Named
        || (value instanceof Value.Constant constant && !(constant.value() instanceof Double))
        || (value instanceof Text text && text.parts().isEmpty());
  }

  private static boolean isObject(Value value) {
    return value instanceof Value.Opaque
        || value instanceof Text
        || value instanceof Items
        || value instanceof Value.Instance
        || value instanceof Value.Constant
        || value instanceof Value.Clock
        || value instanceof Value.Time;
  }

  /** Any binary operator but the joining of strings. */
  public static Value binary(String operator, Value a, Value b, Span at) {
    return switch (operator) {
      case "==" -> equal(a, b, at);
      case "!=" -> not(equal(a, b, at), at);
      case ">" -> compare("<", b, a, at);
      case ">=" -> compare("<=", b, a, at);
      case "<", "<=" -> compare(operator, a, b, at);
      case "&&", "||" -> logical(operator, a, b, at);
      default ->
          a.type().unboxed().equals(JavaType.BOOLEAN) && "&|".contains(operator)
              ? logical(operator + operator, a, b, at)
              : arithmetic(operator, a, b, at);
    };
  }

  private static Value logical(String operator, Value a, Value b, Span at) {
    boolean neutral = operator.equals("&&");
    Optional<Boolean> left = Conditions.truth(a);
    Optional<Boolean> right = Conditions.truth(b);
    if (left.isPresent() || right.isPresent()) {
      return left.map(known -> known == neutral).orElseGet(() -> right.get() != neutral) ? b : a;
    }
    return Weight.computed(operator, List.of(a, b), JavaType.BOOLEAN, at);
  }

  private static Value compare(String operator, Value a, Value b, Span at) {
    if (a instanceof Choice && b instanceof Value.Constant) {
      return Choices.map(a, each -> compare(operator, each, b, at));
    }
    if (b instanceof Choice && a instanceof Value.Constant) {
      return Choices.map(b, each -> compare(operator, a, each, at));
    }
    if (a.number().isPresent() && b.number().isPresent()) {
      int order = Long.compare(a.number().getAsLong(), b.number().getAsLong());
      return new Value.Constant(operator.equals("<") ? order < 0 : order <= 0, at);
    }
    return Weight.computed(operator, List.of(a, b), JavaType.BOOLEAN, at);
  }

  /** An arithmetic operator, {@code max} or {@code min}. */
  public static Value arithmetic(String operator, Value a, Value b, Span at) {
    if (a instanceof Choice choice && b instanceof Value.Constant && isConstant(choice)) {
      return Choices.map(a, each -> arithmetic(operator, each, b, at));
    }
    boolean isShift = operator.startsWith("<<") || operator.startsWith(">>");
    JavaType type = promoted(a.type(), isShift ? JavaType.INT : b.type());
    Value whole = Weight.computed(operator, List.of(a, b), type, at);
    OptionalLong folded = whole.number();
    return a instanceof Value.Constant && b instanceof Value.Constant && folded.isPresent()
        ? convert(new Value.Constant(folded.getAsLong(), at), type, at)
        : whole;
  }

  private static boolean isConstant(Choice choice) {
    return choice.parts().stream().allMatch(Value.Constant.class::isInstance);
  }

  /** The type in which Java computes with numbers of two types. */
  public static JavaType promoted(JavaType a, JavaType b) {
    if (!a.isNumber() || !b.isNumber()) {
      return JavaType.UNKNOWN;
    }
    int width = Math.max(WIDTHS.indexOf(a.unboxed().name()), WIDTHS.indexOf(b.unboxed().name()));
    return JavaType.of(WIDTHS.get(Math.max(0, width)));
  }

  /** A value as a cast, or a variable of a declared type, makes it. */
  public static Value convert(Value value, JavaType type, Span at) {
    if (!type.isKnown() || type.simpleName().equals("Object")) {
      return value;
    }
    if (value instanceof Choice) {
      return type.isNumber() || !value.type().isKnown()
          ? Choices.map(value, each -> convert(each, type, at))
          : value;
    }
    if (type.name().equals("char") && value.number().isPresent()) {
      return new Value.Constant((char) value.number().getAsLong(), at);
    }
    JavaType own = value.type();
    if (type.isPrimitiveOrBox()
        && own.isKnown()
        && !own.unboxed().equals(type.unboxed())
        && !own.simpleName().equals("Object")) {
      return switch (value) {
        case Value.Constant constant when own.isNumber() && type.isNumber() ->
            convert(constant, type.unboxed());
        case Value.Time time -> retyped(time, type);
        default -> Weight.computed("cast", List.of(value), type, at);
      };
    }
    boolean saysMore = !own.isKnown() || (own.name().equals(type.name()) && isVague(own));
    return saysMore || own.simpleName().equals("Object") ? retyped(value, type) : value;
  }

  private static boolean isVague(JavaType type) {
    return !type.argument(0).isKnown();
  }

  private static Value convert(Value.Constant constant, JavaType primitive) {
    Number number = (Number) constant.value();
    Object converted =
        switch (primitive.name()) {
          case "int" -> number.intValue();
          case "long" -> number.longValue();
          case "short" -> number.shortValue();
          case "byte" -> number.byteValue();
          case "float" -> number.floatValue();
          default -> number.doubleValue();
        };
    return new Value.Constant(converted, constant.at());
  }

  /** The same value, known to be of a type. What was built in the trace keeps its own. */
  public static Value retyped(Value value, JavaType type) {
    return switch (value) {
      case Value.Unknown v -> new Value.Unknown(type, v.at(), v.id());
      case Value.Computed v -> new Value.Computed(v.operator(), v.operands(), type, v.at());
      case Value.Property v -> new Value.Property(v.owner(), v.name(), type);
      case Value.Element v -> new Value.Element(v.source(), v.loop(), type);
      case Value.Parameter v -> new Value.Parameter(v.name(), type, v.at());
      case Value.Column v -> new Value.Column(v.row(), v.column(), type, v.at());
      case Value.Time v -> new Value.Time(v.kind(), v.unit(), v.amount(), type, v.at());
      case Items v when v.type().name().equals(type.name()) -> v.as(type);
      case Box v when v.type().name().equals(type.name()) && !v.content().type().isKnown() ->
          new Box(type, Choices.map(v.content(), each -> retyped(each, type.argument(0))));
      default -> value;
    };
  }

  /** Whether nothing is known of a value but where it came from. */
  public static boolean isSymbolic(Value value) {
    return !(isObject(value)
        || value instanceof Value.Null
        || value instanceof Value.Named
        || value instanceof Choice);
  }
}
