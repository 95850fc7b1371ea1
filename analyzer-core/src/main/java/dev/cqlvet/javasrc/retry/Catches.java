package dev.cqlvet.javasrc.retry;

import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the catches that run something again after a timeout. */
public final class Catches {
  private Catches() {}

  /** The catch that has a try's body run again: in its loop, or by calling its method. */
  public static Optional<Span> retrying(
      Stmt.Try attempt, @Nullable Stmt loop, @Nullable JavaMethod method) {
    return timeoutHandler(attempt)
        .filter(handler ->
            (loop != null && repeats(loop, attempt, handler))
                || (method != null && calls(handler, method)))
        .map(Stmt.Catch::header);
  }

  /** Whether a loop is there to try something again, and not to go through data. */
  public static boolean isRetry(Stmt.Repeat loop) {
    return Walk.statements(loop.body(), Stmt.Try.class).stream()
        .anyMatch(each -> timeoutHandler(each).filter(it -> repeats(loop, each, it)).isPresent());
  }

  /** The first catch that takes a timeout, unless it picks out other exceptions, or safe writes. */
  public static Optional<Stmt.Catch> timeoutHandler(Stmt.Try attempt) {
    return attempt.catches().stream()
        .filter(each -> each.types().stream().anyMatch(type -> Timeouts.areCoveredBy(type.name())))
        .findFirst()
        .filter(handler ->
            Walk.expressions(handler.body(), Expr.Call.class).stream()
                .noneMatch(call -> call.name().equals("isIdempotent")))
        .filter(handler -> {
          List<Expr.InstanceOf> tests = Walk.expressions(handler.body(), Expr.InstanceOf.class);
          return tests.isEmpty()
              || tests.stream()
                  .anyMatch(test -> Timeouts.areCoveredBy(test.pattern().type().name()));
        });
  }

  /** A retry ends its loop on success, and goes on after the exception. */
  private static boolean repeats(Stmt loop, Stmt.Try attempt, Stmt.Catch handler) {
    if (leavesLoop(handler.body())) {
      return false;
    }
    if (loop instanceof Stmt.ForEach each) {
      return leavesLoop(attempt.body()) && !names(attempt.body()).contains(each.variable().name());
    }
    return loop instanceof Stmt.Repeat repeat
        && (leavesLoop(attempt.body())
            || setsFlag(repeat, attempt)
            || countsAttempts(repeat, attempt)
            || (leavesLoop(repeat.body())
                && !Walk.statements(handler.body(), Stmt.Continue.class).isEmpty()));
  }

  /** Whether a loop only counts, and its body returns if the answer is good. */
  private static boolean countsAttempts(Stmt.Repeat loop, Stmt.Try attempt) {
    return !loop.start().isEmpty()
        && loop.start().getFirst() instanceof Stmt.Local(Declaration.Variable counter)
        && Walk.statements(loop.body(), Stmt.Local.class).size()
            == Walk.statements(attempt, Stmt.Local.class).size()
        && !names(attempt.body()).contains(counter.name())
        && Walk.statements(attempt.body(), Stmt.If.class).stream()
            .anyMatch(branch -> !Walk.statements(branch.then(), Stmt.Return.class).isEmpty());
  }

  /** Whether the body ends the loop by assigning what its test reads, other than by counting. */
  private static boolean setsFlag(Stmt.Repeat loop, Stmt.Try attempt) {
    Expr test =
        loop.test() != null || loop.updates().isEmpty() ? loop.test() : loop.updates().getLast();
    Set<String> tested = test == null ? Set.of() : names(new Stmt.Evaluate(test));
    return Walk.expressions(attempt.body(), Expr.Assign.class).stream()
        .anyMatch(assign ->
            assign.target() instanceof Expr.Name flag
                && tested.contains(flag.name())
                && !names(new Stmt.Evaluate(assign.value())).contains(flag.name()));
  }

  static boolean leavesLoop(Stmt statement) {
    return switch (statement) {
      case Stmt.Block block -> !block.body().isEmpty() && leavesLoop(block.body().getLast());
      case Stmt.If branch -> leavesLoop(branch.then()) && leavesLoop(branch.otherwise());
      case Stmt.Return _, Stmt.Break _, Stmt.Throw _ -> true;
      default -> false;
    };
  }

  private static boolean calls(Stmt.Catch handler, JavaMethod method) {
    return Walk.expressions(handler.body(), Expr.Call.class).stream()
        .anyMatch(call ->
            call.name().equals(method.name())
                && call.arguments().size() == method.arity()
                && (call.receiver() == null || call.receiver() instanceof Expr.This));
  }

  private static Set<String> names(Stmt statement) {
    return Walk.expressions(statement, Expr.Name.class).stream()
        .map(Expr.Name::name)
        .collect(Collectors.toSet());
  }
}
