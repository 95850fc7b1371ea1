package dev.cqlvet.javasrc.fact;

import java.util.ArrayList;
import java.util.List;

/** One of several values, depending on the branches taken. Never nested, and never of one. */
public record Choice(List<Alternative> alternatives) implements Value {
  /** A value, and the tests that lead to it. */
  public record Alternative(List<Guard> guards, Value value) {}

  /** The alternatives of any value: its own, or itself alone. */
  public static List<Alternative> alternativesOf(Value value) {
    return value instanceof Choice choice
        ? choice.alternatives
        : List.of(new Alternative(List.of(), value));
  }

  @Override
  public JavaType type() {
    JavaType found = JavaType.UNKNOWN;
    boolean isOpen = false;
    for (Alternative alternative : alternatives) {
      JavaType type = alternative.value().type();
      if (found.isKnown() && type.isKnown() && !found.name().equals(type.name())) {
        return JavaType.UNKNOWN;
      }
      found = found.orElse(type);
      isOpen |= !type.isKnown() && !(alternative.value() instanceof Value.Null);
    }
    // The 0 of `missing ? 0 : count` takes the type of the other side.
    return isOpen && found.isNumber() ? JavaType.UNKNOWN : found;
  }

  @Override
  public List<Value> parts() {
    List<Value> values = new ArrayList<>(alternatives.size());
    for (Alternative alternative : alternatives) {
      values.add(alternative.value());
    }
    return values;
  }
}
