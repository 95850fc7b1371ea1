package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Builds choices, and keeps them flat, free of repeats, and bounded. */
public final class Choices {
  static final int MAX_ALTERNATIVES = 48;
  private static final int MAX_WEIGHT = 1500;

  private Choices() {}

  /** One of these values, of which there is at least one. */
  public static Value of(List<Choice.Alternative> alternatives) {
    List<Choice.Alternative> flat = new ArrayList<>();
    for (Choice.Alternative outer : alternatives) {
      // The members of one choice are unlike each other already.
      int earlier = flat.size();
      if (outer.value() instanceof Choice choice) {
        for (Choice.Alternative inner : choice.alternatives()) {
          if (!Guard.exclusive(outer.guards(), inner.guards())) {
            add(
                flat,
                earlier,
                new Choice.Alternative(union(outer.guards(), inner.guards()), inner.value()));
          }
        }
      } else {
        add(flat, earlier, outer);
      }
    }
    if (flat.size() <= 1) {
      return (flat.isEmpty() ? alternatives : flat).getFirst().value();
    }
    Choice choice = new Choice(flat);
    return flat.size() > MAX_ALTERNATIVES || Weight.exceeds(choice, MAX_WEIGHT)
        ? tooMany(flat)
        : choice;
  }

  /** Any of these values, chosen by nothing that is known. */
  public static Value any(List<Value> values) {
    List<Choice.Alternative> alternatives = new ArrayList<>();
    for (Value value : values) {
      alternatives.add(new Choice.Alternative(List.of(), value));
    }
    return of(alternatives);
  }

  /** The value with a function, which has no effects, applied to each of its alternatives. */
  public static Value map(Value value, UnaryOperator<Value> function) {
    if (!(value instanceof Choice choice)) {
      return function.apply(value);
    }
    List<Choice.Alternative> mapped = new ArrayList<>();
    boolean changed = false;
    boolean distinct = true;
    for (Choice.Alternative each : choice.alternatives()) {
      Value outcome = function.apply(each.value());
      mapped.add(new Choice.Alternative(each.guards(), outcome));
      changed |= !Joins.identical(each.value(), outcome);
      distinct &= outcome instanceof Sendable;
    }
    // Telling statements apart is costly, and keeping two that are alike does no harm.
    return !changed ? choice : distinct ? new Choice(mapped) : of(mapped);
  }

  /** The value, given that it is not null; itself if it can be nothing else. */
  public static Value withoutNull(Value value) {
    if (!(value instanceof Choice choice)) {
      return value;
    }
    List<Choice.Alternative> rest = new ArrayList<>(choice.alternatives());
    rest.removeIf(each -> each.value() instanceof Value.Null);
    return rest.isEmpty() ? value : some(choice, rest);
  }

  /** A choice with only some of its alternatives, of which there is at least one. */
  public static Value some(Choice whole, List<Choice.Alternative> kept) {
    if (kept.size() == whole.alternatives().size()) {
      return whole;
    }
    return kept.size() == 1 ? kept.getFirst().value() : new Choice(kept);
  }

  private static void add(List<Choice.Alternative> flat, int earlier, Choice.Alternative next) {
    for (int i = 0; i < earlier; i++) {
      Choice.Alternative known = flat.get(i);
      Value merged =
          new Joins.Branches(known.guards(), next.guards()).fuse(known.value(), next.value());
      if (merged != null) {
        flat.set(i, new Choice.Alternative(shared(known.guards(), next.guards()), merged));
        return;
      }
    }
    flat.add(next);
  }

  /** Statements are too precious to forget, so the first of them are kept. */
  private static Value tooMany(List<Choice.Alternative> flat) {
    Choice whole = new Choice(flat);
    if (flat.getFirst().value() instanceof Value.Opaque && flat.size() > MAX_ALTERNATIVES) {
      return new Choice(List.copyOf(flat.subList(0, MAX_ALTERNATIVES)));
    }
    for (Choice.Alternative each : flat) {
      if (!each.guards().isEmpty()) {
        return Weight.computed(
            "either", whole.parts(), whole.type(), each.guards().getFirst().at());
      }
    }
    return new Value.Property(Weight.light(flat.getFirst().value()), "either", whole.type());
  }

  static List<Guard> union(List<Guard> outer, List<Guard> inner) {
    List<Guard> all = new ArrayList<>(outer);
    for (Guard guard : inner) {
      if (all.size() < Flow.MAX_GUARDS && !holds(outer, guard)) {
        all.add(guard);
      }
    }
    return all;
  }

  private static List<Guard> shared(List<Guard> these, List<Guard> those) {
    List<Guard> both = new ArrayList<>(these);
    both.removeIf(guard -> !holds(those, guard));
    return both;
  }

  /** Whether a list of tests has one with the same outcome. */
  public static boolean holds(List<Guard> guards, Guard guard) {
    for (Guard each : guards) {
      if (each.holds() == guard.holds() && each.hasConditionOf(guard)) {
        return true;
      }
    }
    return false;
  }
}
