package dev.cqlvet.semantics.value;

import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import java.util.List;
import java.util.UUID;

/** How well a value suits a type, from worst to best. */
public enum Fit {
  NONE,
  WEAK,
  EXACT;

  /**
   * How a value of one type suits another: weakly, if its bytes are valid there. Freezing does not
   * count.
   */
  public static Fit of(CqlType value, CqlType receiver) {
    if (!value.isKnown() || !receiver.isKnown()) {
      return WEAK;
    }
    if (value instanceof NativeType from && receiver instanceof NativeType to) {
      return from == to ? EXACT : weakIf(reads(to, from));
    }
    if (receiver == NativeType.BLOB) {
      return WEAK;
    }
    List<CqlType> given = value.parts();
    List<CqlType> wanted = receiver.parts();
    if (!sameShape(value, receiver) || given.size() > wanted.size()) {
      return NONE;
    }
    Fit fit = given.size() == wanted.size() && sameName(value, receiver) ? EXACT : WEAK;
    for (int i = 0; i < given.size(); i++) {
      fit = fit.and(of(given.get(i), wanted.get(i)));
    }
    return fit;
  }

  static Fit weakIf(boolean suits) {
    return suits ? WEAK : NONE;
  }

  Fit and(Fit other) {
    return compareTo(other) <= 0 ? this : other;
  }

  private static boolean sameShape(CqlType value, CqlType receiver) {
    return switch (receiver) {
      case CqlType.TupleType _ ->
          value instanceof CqlType.TupleType || value instanceof CqlType.UserType;
      case CqlType.VectorType vector ->
          value instanceof CqlType.VectorType other && other.dimension() == vector.dimension();
      default -> !(receiver instanceof NativeType) && value.getClass() == receiver.getClass();
    };
  }

  private static boolean sameName(CqlType value, CqlType receiver) {
    return !(value instanceof CqlType.UserType user)
        || (receiver instanceof CqlType.UserType other && user.name().equals(other.name()));
  }

  private static boolean reads(NativeType receiver, NativeType value) {
    return switch (receiver) {
      case BLOB -> true;
      case TEXT -> value == NativeType.ASCII;
      case BIGINT -> value == NativeType.TIMESTAMP;
      case TIMESTAMP, TIME -> value == NativeType.BIGINT;
      case DATE -> value == NativeType.INT;
      case VARINT ->
          value == NativeType.INT || value == NativeType.BIGINT || value == NativeType.TIMESTAMP;
      case UUID -> value == NativeType.TIMEUUID;
      default -> false;
    };
  }
}
