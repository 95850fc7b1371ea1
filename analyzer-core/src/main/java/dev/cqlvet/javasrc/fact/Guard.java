package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test whose outcome is known on some path, also after an early exit or a stream's filter. The
 * condition is never a negation, and a conjunction that holds is split into its parts; so {@code a
 * != b} is {@code a == b} with {@code holds} false, and an optional that is present is not null.
 *
 * @param condition what is tested
 * @param holds the outcome
 * @param at the test
 * @param key a hash of the condition, which spares most comparisons
 */
public record Guard(Value condition, boolean holds, Span at, int key) {
  private static final String UNTRACKED = "untracked";
  private static final String OF_CLASS = "is ";

  public Guard(Value condition, boolean holds, Span at) {
    this(condition, holds, at, Sameness.hash(condition));
  }

  /** Stands for a choice that the code makes in one way, and that the reader has not followed. */
  public static Guard untracked(Value unknown, Span at) {
    return new Guard(
        new Value.Computed(UNTRACKED, List.of(unknown), JavaType.BOOLEAN, at), true, at);
  }

  /** The test that stands for a call's receiver being of one of the classes that it could be. */
  public static Value isOfClass(Value receiver, String name, Span at) {
    return new Value.Computed(OF_CLASS + name, List.of(receiver), JavaType.BOOLEAN, at);
  }

  /** Whether it supposes the class of an object, which the code may well have fixed. */
  public boolean supposesClass() {
    return condition.derivesFrom(part ->
        part instanceof Value.Computed test
            && (test.operator().startsWith(OF_CLASS)
                || test.operator().startsWith("instanceof ")
                || test.operator().equals("getClass")));
  }

  public boolean isUntracked() {
    return condition instanceof Value.Computed test && test.operator().equals(UNTRACKED);
  }

  /** Whether both test the same thing, whatever the outcome. */
  public boolean hasConditionOf(Guard other) {
    return key == other.key && condition.sameAs(other.condition);
  }

  /** Conditions hold choices, whose guards hold conditions: a full walk could take for ever. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Guard that
        && holds == that.holds
        && at.equals(that.at)
        && hasConditionOf(that);
  }

  @Override
  public int hashCode() {
    return key;
  }

  public Guard negated() {
    return new Guard(condition, !holds, at, key);
  }

  public boolean contradicts(Guard other) {
    return holds != other.holds && hasConditionOf(other);
  }

  /** Whether no run can pass both lists of tests. */
  public static boolean exclusive(List<Guard> these, List<Guard> those) {
    // One bit for each key and outcome spares most of the pairs.
    long opposed = 0;
    for (int j = 0; j < those.size(); j++) {
      opposed |= those.get(j).bit(!those.get(j).holds);
    }
    for (int i = 0; i < these.size() && opposed != 0; i++) {
      Guard one = these.get(i);
      for (int j = 0; (opposed & one.bit(one.holds)) != 0 && j < those.size(); j++) {
        if (one.contradicts(those.get(j))) {
          return true;
        }
      }
    }
    return refuteEither(these, those) || refuteEither(those, these);
  }

  private long bit(boolean outcome) {
    return 1L << (outcome ? key : ~key);
  }

  /** Whether some guards rule out both sides of a test, among others, that needs one of them. */
  private static boolean refuteEither(List<Guard> guards, List<Guard> others) {
    for (int i = 0; i < others.size() && guards.size() > 1; i++) {
      Guard other = others.get(i);
      if (other.condition instanceof Value.Computed test
          && test.operator().equals(other.holds ? "||" : "&&")
          && refute(guards, test, other.holds)) {
        return true;
      }
    }
    return false;
  }

  private static boolean refute(List<Guard> guards, Value condition, boolean holds) {
    if (condition instanceof Value.Computed test && test.operator().equals("!")) {
      return refute(guards, test.operands().getFirst(), !holds);
    }
    if (condition instanceof Value.Computed test && test.operator().equals(holds ? "||" : "&&")) {
      return refute(guards, test.operands().getFirst(), holds)
          && refute(guards, test.operands().getLast(), holds);
    }
    int key = Sameness.hash(condition);
    return guards.stream()
        .anyMatch(it -> it.holds != holds && it.key == key && it.condition.sameAs(condition));
  }
}
