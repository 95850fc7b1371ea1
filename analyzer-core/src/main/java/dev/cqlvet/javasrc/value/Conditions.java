package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What follows from the outcome of a test. */
public final class Conditions {
  private Conditions() {}

  /** The guards that hold if a condition has this outcome; empty if it cannot have it. */
  public static Optional<List<Guard>> guards(Value condition, boolean holds, Span at) {
    List<Guard> found = new ArrayList<>(2);
    return collect(condition, holds, at, found) ? Optional.of(found) : Optional.empty();
  }

  private static boolean collect(Value condition, boolean holds, Span at, List<Guard> found) {
    if (condition instanceof Value.Constant constant && constant.value() instanceof Boolean known) {
      return known == holds;
    }
    if (condition instanceof Choice choice) {
      return collect(choice, holds, at, found);
    }
    if (condition instanceof Value.Computed computed) {
      List<Value> operands = computed.operands();
      if (computed.operator().equals("!")) {
        return collect(operands.getFirst(), !holds, at, found);
      }
      if (computed.operator().equals(holds ? "&&" : "||")) {
        return collect(operands.getFirst(), holds, at, found)
            && collect(operands.getLast(), holds, at, found);
      }
    }
    found.add(new Guard(condition, holds, at));
    return true;
  }

  /** The alternatives that can have the outcome; what they all imply then holds. */
  private static boolean collect(Choice choice, boolean holds, Span at, List<Guard> found) {
    List<List<Guard>> possible = new ArrayList<>();
    List<Guard> refuted = new ArrayList<>();
    for (Choice.Alternative alternative : choice.alternatives()) {
      List<Guard> implied = new ArrayList<>(alternative.guards());
      if (collect(alternative.value(), holds, at, implied) && !Guard.exclusive(implied, implied)) {
        possible.add(implied);
      } else if (alternative.guards().size() == 1) {
        refuted.add(alternative.guards().getFirst().negated());
      }
    }
    if (possible.isEmpty()) {
      return false;
    }
    for (Guard guard : possible.getFirst()) {
      if (possible.stream().allMatch(other -> Choices.holds(other, guard))) {
        found.add(guard);
      }
    }
    if (possible.size() > 1) {
      refuted.stream().filter(guard -> !Choices.holds(found, guard)).forEach(found::add);
      found.add(new Guard(choice, holds, at));
    }
    return true;
  }

  /** The truth of a value, if it is a constant. */
  public static Optional<Boolean> truth(Value value) {
    return value instanceof Value.Constant constant && constant.value() instanceof Boolean known
        ? Optional.of(known)
        : Optional.empty();
  }
}
