package dev.cqlvet.semantics.value;

import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;

/** Whether values that are on disk as one type can be read as another. */
public final class StoredForm {
  /** The size of a value whose length is stored with it. */
  private static final int VARIABLE = Integer.MAX_VALUE;

  private StoredForm() {}

  /** Whether a column of one type can take the place of a dropped one. */
  public static boolean replaces(CqlType type, CqlType dropped, Context context) {
    if (!type.isKnown() || !dropped.isKnown()) {
      return true;
    }
    if (context.allows(Leniency.RETYPED_COLUMNS)
        && !(type.isMultiCell() && dropped.isMultiCell())) {
      return true;
    }
    if (Fit.of(dropped, type) == Fit.NONE || type.isMultiCell() != dropped.isMultiCell()) {
      return false;
    }
    if (context.allows(Leniency.OLD_FORMS)) {
      return true;
    }
    // Of a collection, the server compares the values of its cells in turn.
    return dropped instanceof CqlType.Container
        ? type instanceof CqlType.Container
            && replaces(type.parts().getLast(), dropped.parts().getLast(), context)
        : size(type) == size(dropped);
  }

  private static int size(CqlType type) {
    return switch (type) {
      case NativeType.TINYINT, NativeType.SMALLINT, NativeType.DATE, NativeType.TIME -> VARIABLE;
      case NativeType scalar -> Operators.bytes(scalar);
      case CqlType.VectorType vector when size(vector.element()) < VARIABLE ->
          size(vector.element()) * vector.dimension();
      default -> VARIABLE;
    };
  }
}
