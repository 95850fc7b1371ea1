package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;

/**
 * A value given for a marker.
 *
 * @param marker a number, counted from 0; a {@link Text} with a name as the user wrote it; or
 *     unknown
 * @param value what is bound
 * @param type what the driver will look up a codec for: the setter's type, else the value's
 * @param label the variable, field or property that the expression names, or empty
 * @param at the expression of the value
 * @param call the {@code bind}, setter or {@code execute} call that takes it
 * @param when its conditions
 */
public record Binding(
    Value marker, Value value, JavaType type, String label, Span at, Span call, When when)
    implements When.Limited<Binding> {
  @Override
  public Binding only(When other) {
    return new Binding(marker, value, type, label, at, call, other);
  }
}
