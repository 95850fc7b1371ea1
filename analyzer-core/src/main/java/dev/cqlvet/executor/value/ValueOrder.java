package dev.cqlvet.executor.value;

import dev.cqlvet.executor.value.Value.Atom;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the server sorts two values of one type. Null comes first. */
public final class ValueOrder {
  /** Flips each byte's sign, so that an unsigned comparison reads the bytes as signed. */
  private static final long SIGN_BITS = 0x8080808080808080L;

  private ValueOrder() {}

  public static int compare(@Nullable Value left, @Nullable Value right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    }
    return switch (left) {
      case Atom atom -> compareAtoms(atom, (Atom) right);
      case Value.Fields fields -> compareFields(fields, (Value.Fields) right);
      case Value.Items _, Value.Vector _ -> compareAll(left.elements(), right.elements());
      case Value.Entries entries -> compareAll(flatten(entries), flatten((Value.Entries) right));
    };
  }

  /** Element by element; a list comes before those that it is the start of. */
  public static int compareAll(List<Value> left, List<Value> right) {
    for (int i = 0; i < left.size() && i < right.size(); i++) {
      int order = compare(left.get(i), right.get(i));
      if (order != 0) {
        return order;
      }
    }
    return left.size() - right.size();
  }

  /** By their bytes, which is what settles a tie between two writes. */
  public static int compareBytes(Value left, Value right) {
    return Arrays.compareUnsigned(Encoding.of(left), Encoding.of(right));
  }

  private static int compareAtoms(Atom left, Atom right) {
    if (left.isEmpty() || right.isEmpty()) {
      return Boolean.compare(right.isEmpty(), left.isEmpty());
    }
    return switch (left.scalar()) {
      case Scalar.Whole(BigInteger value) -> value.compareTo((BigInteger) right.number());
      case Scalar.Decimal(BigDecimal value) -> value.compareTo((BigDecimal) right.number());
      case Scalar.Real(double value) -> Double.compare(value, right.number().doubleValue());
      case Scalar.Uuid(UUID value) ->
          compareUuids(value, ((Scalar.Uuid) right.scalar()).value(), left.type());
      case Scalar.Text _, Scalar.Bytes _, Scalar.Bool _, Scalar.Duration _, Scalar.Empty _ ->
          compareBytes(left, right);
    };
  }

  private static int compareUuids(UUID left, UUID right, NativeType type) {
    if (left.version() != right.version()) {
      return left.version() - right.version();
    }
    int order =
        left.version() == 1
            ? Long.compare(left.timestamp(), right.timestamp())
            : Long.compareUnsigned(left.getMostSignificantBits(), right.getMostSignificantBits());
    long flip = type == NativeType.TIMEUUID ? SIGN_BITS : 0;
    return order != 0
        ? order
        : Long.compareUnsigned(
            left.getLeastSignificantBits() ^ flip, right.getLeastSignificantBits() ^ flip);
  }

  private static int compareFields(Value.Fields left, Value.Fields right) {
    int order = 0;
    for (int i = 0;
        order == 0 && i < Math.max(left.elements().size(), right.elements().size());
        i++) {
      order = compare(left.get(i), right.get(i));
    }
    return order;
  }

  static List<Value> flatten(Value.Entries entries) {
    return entries.map().entrySet().stream()
        .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
        .toList();
  }
}
