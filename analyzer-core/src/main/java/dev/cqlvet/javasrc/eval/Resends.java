package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.retry.Timeouts;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Notes the statements that a failure has sent again, which may be after they have landed. */
public final class Resends {
  private final Machine machine;

  Resends(Machine machine) {
    this.machine = machine;
  }

  /** Whether the test of an exception that a call is given is seen to let a timeout through. */
  public static boolean acceptsTimeouts(Invocation call, int index) {
    Value passes = call.machine().heap().freeze(call.apply(index, call.unknown(JavaType.UNKNOWN)));
    return Conditions.truth(passes).orElseGet(() -> Timeouts.pass(passes));
  }

  /** Says that the code at a place subscribes to a publisher again after a timeout. */
  public void always(Value publisher, Span chain, Span cause) {
    machine.events().retry(behind(publisher, chain), cause);
  }

  /** Evaluates the code that a call runs when its receiver, a future or a publisher, fails. */
  public Value afterFailureOf(Invocation call, Supplier<Value> handler) {
    List<Event.Execution> earlier = machine.events().executions(0, machine.events().count());
    return handling(
        earlier.stream().filter(behind(call.self(), call.at())).toList(), call.own(), handler);
  }

  /** Tells the executions that a future or a publisher, and the chain that makes it, stand for. */
  private Predicate<Event.Execution> behind(Value outcome, Span chain) {
    Set<Integer> ids = new HashSet<>();
    for (Value.Result result : machine.heap().freeze(outcome).sources(Value.Result.class)) {
      ids.add(result.execution());
    }
    return run -> ids.contains(run.id()) || machine.events().isWithin(run, chain);
  }

  /** Evaluates the handler of a failure, which retries each attempt that it repeats as it was. */
  Value handling(List<Event.Execution> attempts, Span cause, Supplier<Value> handler) {
    int first = machine.events().count();
    Value value = handler.get();
    List<Event.Execution> handled = machine.events().executions(first, machine.events().count());
    if (!handled.isEmpty()) {
      Set<Integer> repeated = repeated(attempts, handled);
      machine.events().retry(run -> repeated.contains(run.id()), cause);
    }
    return value;
  }

  private static Set<Integer> repeated(
      List<Event.Execution> attempts, List<Event.Execution> handled) {
    Map<String, List<Statement>> byText =
        handled.stream()
            .filter(again -> again.context().guards().stream().allMatch(Resends::admitsTimeout))
            .map(Event.Execution::statement)
            .collect(Collectors.groupingBy(again -> again.text().characters()));
    return attempts.stream()
        .filter(attempt -> attempt.context().retries().isEmpty())
        .filter(attempt ->
            byText.getOrDefault(attempt.statement().text().characters(), List.of()).stream()
                .anyMatch(again -> isSame(attempt.statement(), again)))
        .map(Event.Execution::id)
        .collect(Collectors.toSet());
  }

  private static boolean isSame(Statement a, Statement b) {
    return a.text().sameAs(b.text())
        && pairwise(a.bindings(), b.bindings(), (x, y) -> x.value().sameAs(y.value()))
        && pairwise(a.members(), b.members(), (x, y) -> isSame(x.statement(), y.statement()));
  }

  private static <T> boolean pairwise(List<T> a, List<T> b, BiPredicate<T, T> test) {
    return a.size() == b.size()
        && IntStream.range(0, a.size()).allMatch(i -> test.test(a.get(i), b.get(i)));
  }

  /** False for a test that leads here only where there is no failure, or one of another kind. */
  private static boolean admitsTimeout(Guard guard) {
    if (!(guard.condition() instanceof Value.Computed test)
        || !test.derivesFrom(part -> part.type().simpleName().equals("Throwable"))) {
      return true;
    }
    if (test.operator().equals("==")) {
      return !guard.holds();
    }
    return !guard.holds() || Timeouts.pass(test);
  }
}
