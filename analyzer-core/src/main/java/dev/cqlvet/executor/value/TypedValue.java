package dev.cqlvet.executor.value;

import dev.cqlvet.executor.result.Datum;
import dev.cqlvet.schema.CqlType;
import org.jspecify.annotations.Nullable;

/** A value, or null, with the type that names its fields. */
public record TypedValue(@Nullable Value value, CqlType type) implements Datum {
  @Override
  public boolean isNull() {
    return value == null;
  }

  @Override
  public String text() {
    return CqlForm.cell(value, type);
  }

  @Override
  public String literal() {
    return CqlForm.LITERAL.of(value, type);
  }

  @Override
  public String json() {
    return JsonForm.of(value, type);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Datum datum && json().equals(datum.json());
  }

  @Override
  public int hashCode() {
    return json().hashCode();
  }

  @Override
  public String toString() {
    return literal();
  }
}
