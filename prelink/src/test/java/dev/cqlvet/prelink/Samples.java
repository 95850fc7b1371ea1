package dev.cqlvet.prelink;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Code to rewrite. It lists what its switches and records answer for many values. */
public final class Samples implements Supplier<List<Object>> {
  record Empty() {}

  record Wide(boolean z, byte b, char c, short s, int i, long j, float f, double d) {}

  record Pair(Object left, String right) {}

  interface Kinds {
    static String of(Object value) {
      return switch (value) {
        case null -> "null";
        case String text when text.isEmpty() -> "empty";
        case String _ -> "text";
        case Pair(Pair _, String _) -> "nested";
        case Pair(Object _, String right) when right == null -> "half";
        case Pair _, Empty _ -> "record";
        case int[] _ -> "array";
        default -> "other";
      };
    }
  }

  @Override
  public List<Object> get() {
    List<Object> values = new ArrayList<>(values());
    values.addAll(values());
    List<Object> answers = new ArrayList<>(List.of(Kinds.of(null), Kinds.of(new int[0])));
    for (Object value : values) {
      answers.addAll(List.of(Kinds.of(value), value.hashCode(), value.toString()));
      values.forEach(other -> answers.add(value.equals(other)));
    }
    return answers;
  }

  private static List<Object> values() {
    return Arrays.asList(
        "",
        "a",
        new Empty(),
        new Pair(null, null),
        new Pair(1, "a"),
        new Pair(1, "b"),
        new Pair(new Pair(1, "a"), "a"),
        new Wide(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0f, 0d),
        new Wide(false, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0f, 0d),
        new Wide(true, (byte) -1, 'c', (short) 2, 3, 1L << 41, 0f, 0d),
        new Wide(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, -0f, 0d),
        new Wide(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, Float.NaN, Double.NaN));
  }
}
