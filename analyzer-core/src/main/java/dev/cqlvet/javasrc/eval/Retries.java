package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells the code that runs something again after a timeout, when the write may have landed. */
public final class Retries {
  private static final Set<String> ANNOTATIONS = Set.of("Retryable", "Retry");
  private static final Set<String> OVERRIDE = Set.of("Override");
  private static final List<String> RETRIED =
      List.of("value", "include", "includes", "retryFor", "retryOn");
  private static final List<String> NOT_RETRIED =
      List.of("exclude", "excludes", "noRetryFor", "abortOn");
  private static final Set<String> ABOVE_TIMEOUTS =
      Set.of(
          "Throwable",
          "Exception",
          "RuntimeException",
          "ExecutionException",
          "CompletionException",
          "DriverException",
          "CoordinatorException",
          "QueryExecutionException",
          "QueryConsistencyException",
          "DataAccessException",
          "TransientDataAccessException");

  private Retries() {}

  /** Whether an exception's class, by its name, can be what a write's timeout throws. */
  public static boolean coversTimeout(String exception) {
    String name = exception.substring(exception.lastIndexOf('.') + 1);
    return ABOVE_TIMEOUTS.contains(name)
        || ((name.contains("Timeout") || name.contains("TimedOut")) && !name.contains("Read"));
  }

  /** Whether a test of an exception is seen to let a timeout through. */
  public static boolean acceptsTimeouts(Invocation call, int index) {
    Value passes = call.machine().heap().freeze(call.apply(index, call.unknown(JavaType.UNKNOWN)));
    return Conditions.truth(passes).orElseGet(() -> admitsTimeout(passes));
  }

  static boolean admitsTimeout(Value test) {
    if (!(test instanceof Value.Computed computed)) {
      return false;
    }
    Value first = computed.operands().getFirst();
    return switch (computed.operator()) {
      case "||" -> computed.operands().stream().anyMatch(Retries::admitsTimeout);
      case "&&" -> computed.operands().stream().allMatch(Retries::admitsTimeout);
      case "!" ->
          first instanceof Value.Computed inner
              && inner.operator().startsWith("instanceof")
              && !admitsTimeout(inner);
      case "isInstance" ->
          first instanceof ClassLiteral(JavaType type) && coversTimeout(type.name());
      case String operator ->
          operator.startsWith("instanceof ")
              && coversTimeout(operator.substring(operator.indexOf(' ') + 1));
    };
  }

  /** The annotation on a method, or on its class, that has it retried after a timeout. */
  static Optional<Span> of(JavaMethod method) {
    if (method.is(Declaration.Modifier.PRIVATE) || method.initializes()) {
      return Optional.empty();
    }
    return method
        .annotationCalled(ANNOTATIONS)
        .or(() -> method.scope().annotationCalled(ANNOTATIONS))
        .or(() -> inherited(method))
        .filter(Retries::coversTimeout)
        .map(Declaration.Annotation::at);
  }

  /** A proxy also heeds the annotation on the interface's method. */
  private static Optional<Declaration.Annotation> inherited(JavaMethod method) {
    return method.annotationCalled(OVERRIDE).isEmpty()
        ? Optional.empty()
        : method.scope().lineage().stream()
            .skip(1)
            .flatMap(parent -> parent.methods(method.name()).stream())
            .filter(method::hasSignatureOf)
            .flatMap(declared -> declared.annotationCalled(ANNOTATIONS).stream())
            .findFirst();
  }

  private static boolean coversTimeout(Declaration.Annotation annotation) {
    List<String> retried = classes(annotation, RETRIED);
    boolean triesOnce =
        annotation.members().get("maxAttempts") instanceof Expr.Literal attempts
            && attempts.value().number().orElse(0) == 1;
    return !triesOnce
        && (retried.isEmpty() || retried.stream().anyMatch(Retries::coversTimeout))
        && classes(annotation, NOT_RETRIED).stream().noneMatch(Retries::coversTimeout);
  }

  private static List<String> classes(Declaration.Annotation annotation, List<String> members) {
    return members.stream()
        .map(annotation.members()::get)
        .filter(Objects::nonNull)
        .flatMap(
            each -> Walk.expressions(new Stmt.Evaluate(each), Expr.ClassLiteral.class).stream())
        .map(literal -> literal.type().name())
        .toList();
  }

  /** The catch that has a try's body run again: in the frame's loop, or by calling its method. */
  static Optional<Span> of(Stmt.Try attempt, Frame frame) {
    return timeoutHandler(attempt)
        .filter(handler ->
            (frame.loop != null && repeats(frame.loop, attempt, handler))
                || (frame.method != null && calls(handler, frame.method)))
        .map(Stmt.Catch::header);
  }

  /** Whether a loop is there to try something again, and not to go through data. */
  static boolean isRetry(Stmt.Repeat loop) {
    return Walk.statements(loop.body(), Stmt.Try.class).stream()
        .anyMatch(each -> timeoutHandler(each).filter(it -> repeats(loop, each, it)).isPresent());
  }

  /** The first catch that takes a timeout, unless it picks out other exceptions, or safe writes. */
  static Optional<Stmt.Catch> timeoutHandler(Stmt.Try attempt) {
    return attempt.catches().stream()
        .filter(each -> each.types().stream().anyMatch(type -> coversTimeout(type.name())))
        .findFirst()
        .filter(handler ->
            Walk.expressions(handler.body(), Expr.Call.class).stream()
                .noneMatch(call -> call.name().equals("isIdempotent")))
        .filter(handler -> {
          List<Expr.InstanceOf> tests = Walk.expressions(handler.body(), Expr.InstanceOf.class);
          return tests.isEmpty()
              || tests.stream().anyMatch(test -> coversTimeout(test.pattern().type().name()));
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
