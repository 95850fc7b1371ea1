package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Keeps values small: {@code x = x + x} forty times must not take a trillion steps to compare. */
public final class Weight {
  /** How many nodes a symbolic value may have. */
  public static final int MAX_COMPUTED = 80;

  private static final int MAX_LEAVES = 12;

  private Weight() {}

  /** A computed value. Past a size, it keeps only some of the sources of its operands. */
  public static Value computed(String operator, List<Value> operands, JavaType type, Span at) {
    Value.Computed whole = new Value.Computed(operator, operands, type, at);
    if (!exceeds(whole, MAX_COMPUTED)) {
      return whole;
    }
    List<Value> kept = new ArrayList<>();
    for (Value operand : operands.subList(0, Math.min(operands.size(), MAX_LEAVES))) {
      kept.add(light(operand));
    }
    // The place makes it unlike any other abridged value with the same leaves.
    return new Value.Computed(operator + "@" + at.start(), kept, type, at);
  }

  /** A small value that a large one is made from; a small one itself. */
  public static Value light(Value value) {
    Value at = value;
    while (exceeds(at, MAX_COMPUTED / MAX_LEAVES) && !at.parts().isEmpty()) {
      at = at.parts().getFirst();
    }
    return at;
  }

  /** Whether a value has more nodes than this. It takes no more steps than that to tell. */
  public static boolean exceeds(Value value, int limit) {
    return spend(value, limit) < 0;
  }

  private static int spend(Value value, int budget) {
    int left = budget - 1;
    List<Value> parts = value.parts();
    for (int i = 0; i < parts.size() && left >= 0; i++) {
      left = spend(parts.get(i), left);
    }
    return left;
  }
}
