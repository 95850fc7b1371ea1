package dev.cqlvet.semantics.lookup;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.schema.CqlType;

/** Finds the fields of user-defined types. */
public final class Fields {
  private Fields() {}

  public static int indexOf(CqlType.UserType type, Name field) {
    int index = type.indexOf(field.value());
    if (index < 0) {
      throw Refusal.unknown(
          field,
          "the type " + Refusal.name(type.name()) + " has no field " + Refusal.name(field),
          type.fields().stream().map(CqlType.UserType.Field::name).toList());
    }
    return index;
  }

  /** The type of a field of something that must be of a user-defined type. */
  public static CqlType typeOf(CqlType owner, Name field) {
    if (!owner.isKnown() || field.hasHole()) {
      return CqlType.Unknown.TYPE;
    }
    if (owner instanceof CqlType.UserType type) {
      return type.fields().get(indexOf(type, field)).type();
    }
    throw Refusal.invalid(
        field.range(),
        "a value of type " + owner + " has no field " + Refusal.name(field),
        "only user-defined types have fields");
  }
}
