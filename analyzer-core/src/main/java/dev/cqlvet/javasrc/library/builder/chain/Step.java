package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.function.Supplier;

/** One thing that calls have done to a chain. */
public sealed interface Step {
  /**
   * Some text for a slot.
   *
   * @param slot where it goes
   * @param fragment what it says
   * @param effect on the clauses that are there
   * @param key the column or option that it is about, or empty if that is not known
   * @param at the call
   */
  record Clause(Slot slot, Fragment fragment, Effect effect, String key, Span at) implements Step {}

  /** How a clause meets the earlier ones of its slot. */
  enum Effect {
    ADDS,
    /** It removes the one with the same key. */
    REPLACES,
    /** It goes on the end of the last one, as an alias does. */
    EXTENDS,
    /** It goes on the end of the clause that is {@link Trait#OPEN}, whatever its slot. */
    COMPLETES
  }

  /** An option of the statement object. */
  record Configured(Setting setting) implements Step {}

  /** A statement in a batch. Driver 3 reads it only when the batch is sent. */
  record Member(Supplier<Value> statement, Span at) implements Step {}

  /** The steps of one branch or those of the other. */
  record Either(List<Branch> branches) implements Step {}

  /** Some steps, and the tests that lead to them. */
  record Branch(List<Guard> guards, List<Step> steps) {}

  /** Steps that a loop takes any number of times. */
  record Repeated(List<Step> steps, Loop loop) implements Step {}

  /** Steps for a member that a collection has only on some paths, or many times. */
  static List<Step> limited(List<Step> steps, When when) {
    if (!when.loops().isEmpty()) {
      return List.of(new Repeated(steps, when.loops().getLast()));
    }
    List<Guard> guards = when.guards();
    if (guards.isEmpty()) {
      return steps;
    }
    List<Guard> otherwise = guards.size() == 1 ? List.of(guards.getFirst().negated()) : List.of();
    return List.of(
        new Either(List.of(new Branch(guards, steps), new Branch(otherwise, List.of()))));
  }
}
