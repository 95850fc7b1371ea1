package dev.cqlvet.analysis.flow;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A computed amount that is raised to 0 when it falls below.
 *
 * @param amount before it is raised
 * @param result after
 * @param floor the 0
 * @param at the expression that does it
 */
public record Clamp(Value amount, Value result, Value floor, Span at) {
  private static final Set<String> ORDERINGS =
      Set.of(
          "<",
          "<=",
          "isNegative",
          "isPositive",
          "isZero",
          "isBefore",
          "isAfter",
          "before",
          "after");

  /** The clamp that a value ends in, under any upper limit. */
  public static Optional<Clamp> of(Value value) {
    return switch (Conversions.strip(value)) {
      case Value.Computed call when call.operator().equals("min") -> among(call.operands());
      case Value.Computed call
          when call.operator().equals("max") || call.operator().equals("clamp") ->
          byCall(call);
      case Value.Computed call when call.operator().equals("/") -> of(call.operands().getFirst());
      case Value.Time converted -> of(converted.amount());
      case Choice choice -> byBranch(choice).or(() -> onSomeBranch(choice));
      default -> Optional.empty();
    };
  }

  /** Whether a test on the way keeps the result above 0, or may. */
  public boolean isExcludedBy(List<Guard> guards) {
    return Guards.ruleOut(guards, result, 0)
        || Guards.ruleOut(guards, amount, 0)
        || guards.stream().anyMatch(guard -> !isDecided(guard) && ordersInputs(guard, amount));
  }

  private boolean isDecided(Guard guard) {
    return Guards.outcome(guard, result, 0).isPresent()
        || Guards.outcome(guard, amount, 0).isPresent();
  }

  private static Optional<Clamp> among(List<Value> values) {
    return values.stream().flatMap(value -> of(value).stream()).findFirst();
  }

  private static Optional<Clamp> onSomeBranch(Choice choice) {
    return choice.alternatives().stream()
        .flatMap(each ->
            of(each.value())
                .filter(clamp ->
                    !Guards.ruleOut(each.guards(), clamp.result, 0)
                        && !Guards.ruleOut(each.guards(), clamp.amount, 0))
                .stream())
        .findFirst();
  }

  private static Optional<Clamp> byCall(Value.Computed call) {
    Optional<Value> amount = call.operands().stream().filter(Clamp::isComputed).findFirst();
    return call.operands().stream()
        .filter(Clamp::isZero)
        .findFirst()
        .flatMap(zero -> amount.map(raised -> new Clamp(raised, call, zero, call.at())));
  }

  private static Optional<Clamp> byBranch(Choice choice) {
    for (Choice.Alternative zero : choice.alternatives()) {
      for (Value amount : isZero(zero.value()) ? choice.parts() : List.<Value>of()) {
        if (isComputed(amount) && !Guards.ruleOut(zero.guards(), amount, -1)) {
          Optional<Guard> test =
              zero.guards().stream().filter(guard -> ordersInputs(guard, amount)).findFirst();
          if (test.isPresent()) {
            return Optional.of(new Clamp(amount, choice, zero.value(), test.get().at()));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isZero(Value value) {
    return Conversions.isNumber(value, 0)
        || (value instanceof Value.Named named && named.name().equals("ZERO"))
        || (value instanceof Value.Time converted && isZero(converted.amount()));
  }

  /** A setting that is raised to 0 means "no TTL"; only time that runs out is a hazard. */
  private static boolean isComputed(Value amount) {
    return amount.derivesFrom(part ->
        part instanceof Value.Clock
            || (part instanceof Value.Computed step && isDifference(step.operator()))
            || Names.saysTimeLeft(part));
  }

  private static boolean isDifference(String operator) {
    return operator.equals("-")
        || operator.equals("between")
        || operator.equals("until")
        || operator.equals("minus");
  }

  /**
   * Whether a test compares the amount by size, or the things that it is the difference of. A test
   * of one setting against a constant only asks whether there is a TTL at all.
   */
  private static boolean ordersInputs(Guard guard, Value amount) {
    if (!(guard.condition() instanceof Value.Computed test)
        || !ORDERINGS.contains(test.operator())) {
      return false;
    }
    List<Value> sides =
        test.operands().stream()
            .map(Conversions::strip)
            .filter(side -> !Conversions.isConstant(side))
            .toList();
    return sides.stream()
        .filter(side -> sides.size() > 1 || isComputed(side))
        .anyMatch(side -> Origins.contains(amount, side) || Origins.contains(side, amount));
  }
}
