package dev.cqlvet.javasrc.retry;

import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells a loop that retries through a helper: the helper catches the timeout and returns whether it
 * got through, and the loop goes on until it has.
 */
public record Attempts(Stmt.Repeat loop, JavaClass scope) {
  /** The helper's catch, if the loop is such a one. */
  public Optional<Span> cause() {
    List<Expr> tests = new ArrayList<>(loop.updates());
    Optional.ofNullable(loop.test()).ifPresent(tests::add);
    Stream<Span> inHeader = tests.stream().flatMap(test -> onTimeout(test, true));
    Stream<Span> inBody =
        Walk.statements(loop.body(), Stmt.If.class).stream()
            .filter(branch -> Catches.leavesLoop(branch.then()))
            .flatMap(branch -> onTimeout(branch.test(), false));
    return Stream.concat(inHeader, inBody).findFirst();
  }

  /** The catches that give a test this outcome. */
  private Stream<Span> onTimeout(Expr test, boolean outcome) {
    return switch (test) {
      case Expr.Unary not when not.operator().equals("!") -> onTimeout(not.operand(), !outcome);
      case Expr.Binary both when both.operator().equals(outcome ? "&&" : "||") ->
          Stream.concat(onTimeout(both.left(), outcome), onTimeout(both.right(), outcome));
      case Expr.Name flag ->
          Walk.expressions(loop, Expr.Assign.class).stream()
              .filter(it ->
                  it.target() instanceof Expr.Name name
                      && name.name().equals(flag.name())
                      && it.value() instanceof Expr.Call)
              .flatMap(it -> onTimeout(it.value(), outcome));
      case Expr.Call call when call.receiver() == null || call.receiver() instanceof Expr.This ->
          scope.methods(call.name()).stream().flatMap(method -> catchesReturning(method, outcome));
      default -> Stream.empty();
    };
  }

  private static Stream<Span> catchesReturning(JavaMethod method, boolean outcome) {
    Body body = method.mentions("catch") ? method.declaration().body() : null;
    return Stream.ofNullable(body)
        .flatMap(it -> Walk.statements(it.block(), Stmt.Try.class).stream())
        .flatMap(attempt -> Catches.timeoutHandler(attempt).stream())
        .filter(handler -> returns(handler, outcome))
        .map(Stmt.Catch::header);
  }

  private static boolean returns(Stmt.Catch handler, boolean outcome) {
    return Walk.statements(handler.body(), Stmt.Return.class).stream()
        .anyMatch(exit ->
            exit.value() instanceof Expr.Literal literal
                && Conditions.truth(literal.value()).equals(Optional.of(outcome)));
  }
}
