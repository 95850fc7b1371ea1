package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * What an expression evaluates to, saying where it came from. A value that passes through locals,
 * parameters, futures and optionals stays the same value, so {@link #sameAs} and {@link
 * #derivesFrom} follow it across methods within one {@link Trace}.
 */
public sealed interface Value
    permits Text,
        Items,
        Choice,
        Value.Unknown,
        Value.Null,
        Value.Constant,
        Value.Named,
        Value.Parameter,
        Value.Element,
        Value.Property,
        Value.Result,
        Value.Column,
        Value.Clock,
        Value.Time,
        Value.Computed,
        Value.Instance,
        Value.Opaque {

  JavaType type();

  /** The values that this one is directly made from. */
  default List<Value> parts() {
    return List.of();
  }

  /** The whole number that this is known to be. */
  default OptionalLong number() {
    return OptionalLong.empty();
  }

  /** Whether both are certainly one value at run time, wherever each is written. */
  default boolean sameAs(Value other) {
    return Sameness.holds(this, other);
  }

  /** Whether this value, or any that it is made from, passes the test. */
  default boolean derivesFrom(Predicate<Value> test) {
    if (test.test(this)) {
      return true;
    }
    for (Value part : parts()) {
      if (part.derivesFrom(test)) {
        return true;
      }
    }
    return false;
  }

  /** This value and all that it is made from, as far as they are of one kind. */
  default <T extends Value> List<T> sources(Class<T> kind) {
    List<T> found = new ArrayList<>();
    collect(this, kind, found);
    return found;
  }

  private static <T extends Value> void collect(Value value, Class<T> kind, List<T> found) {
    if (kind.isInstance(value)) {
      found.add(kind.cast(value));
    }
    for (Value part : value.parts()) {
      collect(part, kind, found);
    }
  }

  /** Evaluation stopped at this expression. The id tells one evaluation of it from another. */
  record Unknown(JavaType type, Span at, int id) implements Value {}

  /** The null reference. */
  record Null(Span at) implements Value {
    @Override
    public JavaType type() {
      return JavaType.UNKNOWN;
    }
  }

  /** An Integer, Long, Short, Byte, Float, Double, Boolean or Character. */
  record Constant(Object value, Span at) implements Value {
    @Override
    public JavaType type() {
      return JavaType.of(value.getClass().getName()).unboxed();
    }

    @Override
    public OptionalLong number() {
      return value instanceof Number whole && !(value instanceof Double || value instanceof Float)
          ? OptionalLong.of(whole.longValue())
          : OptionalLong.empty();
    }
  }

  /**
   * An enum constant, or a library's static field: {@code ConsistencyLevel.QUORUM}. The type is the
   * class that declares it.
   */
  record Named(JavaType type, String name) implements Value {}

  /** A parameter of the method where the trace starts, or a field that is set from outside. */
  record Parameter(String name, JavaType type, Span at) implements Value {}

  /** What one pass of a loop or stream takes from its source; also the index of a counting loop. */
  record Element(Value source, int loop, JavaType type) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(source);
    }
  }

  /** A field, record component or getter of another value, named as a bean property. */
  record Property(Value owner, String name, JavaType type) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(owner);
    }
  }

  /**
   * What an {@link Event.Execution} gave back.
   *
   * @param execution its id
   * @param aspect which view of the answer this is
   * @param type a driver's type, or the entity that a mapper makes of each row
   * @param columns where rows become entities, the column behind each property
   */
  record Result(int execution, Aspect aspect, JavaType type, Map<String, String> columns)
      implements Value {
    /** The views of one answer. */
    public enum Aspect {
      /** All rows. One of them, in a loop, is an {@link Element} of this. */
      ROWS,
      /** The first row or entity, which is null if there is none. */
      ROW,
      /** Whether there is any row. */
      EXISTS,
      /** {@code wasApplied()}, {@code [applied]}, or the boolean that a mapper makes of them. */
      APPLIED
    }

    public Result as(Aspect other, JavaType otherType) {
      return new Result(execution, other, otherType, columns);
    }

    /** The result that a row or an entity is taken from, if it is known. */
    public static Optional<Result> behind(Value row) {
      return switch (row) {
        case Result result -> Optional.of(result);
        case Element element -> behind(element.source());
        default -> Optional.empty();
      };
    }
  }

  /**
   * A cell of a row, or the property of an entity that a mapper filled from it.
   *
   * @param row see {@link Result#behind}
   * @param column a {@link Text} with the name as the user wrote it, a number, or unknown
   * @param type what the getter returns
   * @param at the getter's call
   */
  record Column(Value row, Value column, JavaType type, Span at) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(row);
    }
  }

  /** A reading of the clock: {@code Instant.now()}, {@code new Date()}. */
  record Clock(JavaType type, Span at) implements Value {}

  /**
   * A number, or a {@code Duration}, whose unit a library call fixes. {@code currentTimeMillis()}
   * is a point in milliseconds of a {@link Clock}. Arithmetic on it is {@link Computed}.
   *
   * @param kind whether it counts from the epoch
   * @param unit of the amount
   * @param amount a constant in that unit, or else the value that was converted
   * @param type a number type, or {@code Duration}
   * @param at the call that fixes the unit
   */
  record Time(Kind kind, TimeUnit unit, Value amount, JavaType type, Span at) implements Value {
    /** A moment or a length of time. */
    public enum Kind {
      POINT,
      LENGTH,
      /** Converted from a plain number, which may be either. */
      UNSTATED
    }

    @Override
    public List<Value> parts() {
      return List.of(amount);
    }

    @Override
    public OptionalLong number() {
      return amount instanceof Constant ? amount.number() : OptionalLong.empty();
    }
  }

  /**
   * The outcome of an operator, or of a method whose code was not read.
   *
   * @param operator {@code + - * / % == < <= && || !} and the like ({@code a > b} is {@code b < a},
   *     and {@code a.equals(b)} is {@code a == b}); {@code cast}; {@code max} and {@code min};
   *     {@code loop} for what a loop makes of a variable; else the method's name
   * @param operands a method's receiver comes first
   * @param type of the outcome
   * @param at the expression
   */
  record Computed(String operator, List<Value> operands, JavaType type, Span at) implements Value {
    @Override
    public List<Value> parts() {
      return operands;
    }

    @Override
    public OptionalLong number() {
      if (operands.isEmpty()
          || operands.size() > 2
          || type.equals(JavaType.DOUBLE)
          || type.name().equals("float")) {
        return OptionalLong.empty();
      }
      OptionalLong first = operands.getFirst().number();
      if (first.isEmpty() || operands.size() == 1) {
        return operator.equals("cast") ? first : OptionalLong.empty();
      }
      OptionalLong second = operands.getLast().number();
      return second.isEmpty() ? second : fold(first.getAsLong(), second.getAsLong());
    }

    private OptionalLong fold(long a, long b) {
      return switch (operator) {
        case "+" -> OptionalLong.of(a + b);
        case "-" -> OptionalLong.of(a - b);
        case "*" -> OptionalLong.of(a * b);
        case "/" -> b == 0 ? OptionalLong.empty() : OptionalLong.of(a / b);
        case "%" -> b == 0 ? OptionalLong.empty() : OptionalLong.of(a % b);
        case "<<" -> OptionalLong.of(type.equals(JavaType.INT) ? (int) a << b : a << b);
        case "max" -> OptionalLong.of(Math.max(a, b));
        case "min" -> OptionalLong.of(Math.min(a, b));
        default -> OptionalLong.empty();
      };
    }
  }

  /** An object of a project's class that was built in the trace, with its fields at that time. */
  record Instance(JavaType type, Map<String, Value> fields) implements Value {
    @Override
    public List<Value> parts() {
      return List.copyOf(fields.values());
    }
  }

  /** An object that only the Java reader understands: a lambda, a builder, a session. */
  non-sealed interface Opaque extends Value {}
}
