package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** What the tests on a path show of a value. */
public final class Guards {
  private static final Set<String> CONNECTIVES = Set.of("&&", "||", "!");

  private Guards() {}

  /** The values that an argument can have in a run, each with all the tests that lead to it. */
  public static List<Choice.Alternative> possible(Run run, Argument argument) {
    List<Guard> around = new ArrayList<>(run.context().guards());
    argument.binding().ifPresent(binding -> around.addAll(binding.when().guards()));
    List<Choice.Alternative> possible = new ArrayList<>();
    for (Choice.Alternative each : Choice.alternativesOf(Conversions.strip(argument.value()))) {
      if (!Guard.exclusive(run.context().guards(), each.guards())) {
        List<Guard> all = Stream.concat(around.stream(), each.guards().stream()).toList();
        possible.add(new Choice.Alternative(all, each.value()));
      }
    }
    return possible;
  }

  /** Whether some test would go the other way if the value were this number. */
  public static boolean ruleOut(List<Guard> guards, Value value, long number) {
    return guards.stream()
        .anyMatch(guard -> outcome(guard, value, number).equals(Optional.of(!guard.holds())));
  }

  /** Whether some test shows that the value is not null. */
  public static boolean ruleOutNull(List<Guard> guards, Value value) {
    return guards.stream()
        .filter(guard -> !guard.holds())
        .flatMap(guard -> comparedWithNull(guard).stream())
        .anyMatch(tested -> Conversions.same(tested, value));
  }

  /** The simple tests of which a guard is made, each with the outcome that would decide it. */
  public static Stream<Guard> partsOf(Guard guard) {
    if (!(guard.condition() instanceof Value.Computed test)
        || !CONNECTIVES.contains(test.operator())) {
      return Stream.of(guard);
    }
    boolean holds = guard.holds() != test.operator().equals("!");
    return test.operands().stream().flatMap(part -> partsOf(new Guard(part, holds, guard.at())));
  }

  /** The value that a test compares with null. */
  public static Optional<Value> comparedWithNull(Guard guard) {
    List<Value> sides = sides(guard, "==");
    return sides.stream().anyMatch(Value.Null.class::isInstance)
        ? sides.stream().filter(side -> !(side instanceof Value.Null)).findFirst()
        : Optional.empty();
  }

  /** The two sides of a test with one of these operators; none for any other test. */
  public static List<Value> sides(Guard guard, String... operators) {
    return guard.condition() instanceof Value.Computed test
            && test.operands().size() == 2
            && List.of(operators).contains(test.operator())
        ? test.operands()
        : List.of();
  }

  /** How a comparison of the value with a constant would come out if the value were this number. */
  public static Optional<Boolean> outcome(Guard guard, Value value, long number) {
    List<Value> sides = sides(guard, "==", "<", "<=");
    if (sides.stream().noneMatch(side -> Conversions.same(side, value))) {
      return Optional.empty();
    }
    OptionalLong left = numberOf(sides.getFirst(), value, number);
    OptionalLong right = numberOf(sides.getLast(), value, number);
    if (left.isEmpty() || right.isEmpty()) {
      return Optional.empty();
    }
    int order = Long.compare(left.getAsLong(), right.getAsLong());
    String operator = ((Value.Computed) guard.condition()).operator();
    return Optional.of(order == 0 ? !operator.equals("<") : order < 0 && !operator.equals("=="));
  }

  private static OptionalLong numberOf(Value side, Value value, long number) {
    return Conversions.same(side, value)
        ? OptionalLong.of(number)
        : Conversions.strip(side).number();
  }
}
