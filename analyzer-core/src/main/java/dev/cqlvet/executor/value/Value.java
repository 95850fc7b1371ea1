package dev.cqlvet.executor.value;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A value that is not null. It holds no names of fields, since ALTER TYPE changes those under
 * stored values.
 */
public sealed interface Value {
  /** A value of a native type. */
  record Atom(NativeType type, Scalar scalar) implements Value {
    public static Atom whole(NativeType type, long number) {
      return new Atom(type, new Scalar.Whole(BigInteger.valueOf(number)));
    }

    public static Atom text(String text) {
      return new Atom(NativeType.TEXT, new Scalar.Text(text));
    }

    public static Atom bool(boolean truth) {
      return new Atom(NativeType.BOOLEAN, new Scalar.Bool(truth));
    }

    /** The value of one of the numeric types, or the count behind a date or time. */
    public Number number() {
      return switch (scalar) {
        case Scalar.Whole(BigInteger value) -> value;
        case Scalar.Decimal(BigDecimal value) -> value;
        case Scalar.Real(double value) when type == NativeType.FLOAT -> (float) value;
        case Scalar.Real(double value) -> value;
        case Scalar.Empty _ -> throw Refusal.notModelled("an empty value in place of a number");
        default -> throw new IllegalStateException(type + " is not a number");
      };
    }
  }

  /** A list, or a set in its order. Only a list that a selector makes may hold nulls. */
  record Items(List<@Nullable Value> elements) implements Value {
    public static Items setOf(Collection<Value> elements) {
      NavigableSet<Value> sorted = new TreeSet<>(ValueOrder::compare);
      sorted.addAll(elements);
      return new Items(List.copyOf(sorted));
    }
  }

  /** A map, in the order of its keys. */
  record Entries(NavigableMap<Value, Value> map) implements Value {}

  /** A tuple or a user-defined value. The fields that are missing at its end are null. */
  record Fields(List<@Nullable Value> elements) implements Value {
    public @Nullable Value get(int index) {
      return index < elements.size() ? elements.get(index) : null;
    }
  }

  /** A vector. */
  record Vector(List<Value> elements) implements Value {}

  /** Whether it is a number, time or the like that has no bytes at all. */
  default boolean isEmpty() {
    return this instanceof Atom(_, Scalar.Empty _);
  }

  /** The number of a value that the validator has found to be a whole number, a date or a time. */
  default long asLong() {
    return ((Atom) this).number().longValue();
  }

  /** The elements of a collection, vector or tuple; the values of a map. */
  default List<Value> elements() {
    return this instanceof Entries(var map) ? List.copyOf(map.values()) : List.of();
  }
}
