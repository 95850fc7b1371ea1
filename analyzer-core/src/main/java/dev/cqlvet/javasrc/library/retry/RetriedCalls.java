package dev.cqlvet.javasrc.library.retry;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.source.Span;
import java.util.Optional;
import java.util.function.Supplier;

/** The handlers that run a function under a {@link Policy}, now or whenever it is called. */
final class RetriedCalls {
  private RetriedCalls() {}

  /** Runs the function that is the first argument. */
  static Value run(Invocation call) {
    return attempt(call, () -> call.apply(0));
  }

  /** Runs the function that is the last argument, where a scheduler may come before it. */
  static Value runLast(Invocation call) {
    return attempt(call, () -> call.apply(Math.max(0, call.count() - 1)));
  }

  /** Runs a function whose result the library drops. */
  static Value runVoid(Invocation call) {
    return attempt(call, () -> call.accept(0));
  }

  static Value runAsync(Invocation call) {
    return Boxes.of(Boxes.FUTURE, run(call));
  }

  /** Wraps the last argument. The policy is the receiver, or a static method's first argument. */
  static Value decorate(Invocation call) {
    return decorated(
        call,
        call.isStatic() ? call.argument(0) : call.receiver(),
        call.given(call.count() - 1).value());
  }

  static Value decorated(Invocation call, Value policy, Value function) {
    Optional<Span> cause = cause(call, policy);
    return call.machine()
        .closures()
        .of(
            (machine, arguments, at) ->
                machine
                    .events()
                    .retrying(cause, () -> machine.closures().apply(function, arguments, at)),
            call.own());
  }

  /** A function for {@code transformDeferred}, which subscribes to its publisher again. */
  static Value operator(Invocation call) {
    boolean retries = Policy.mayRetry(call.argument(0));
    return call.machine()
        .closures()
        .of(
            (machine, publishers, at) -> {
              if (retries && !publishers.isEmpty()) {
                machine.resends().always(publishers.getFirst(), at, call.at());
              }
              return publishers.isEmpty() ? machine.flow().nothing() : publishers.getFirst();
            },
            call.own());
  }

  private static Value attempt(Invocation call, Supplier<Value> action) {
    return call.machine().events().retrying(cause(call, call.receiver()), action);
  }

  private static Optional<Span> cause(Invocation call, Value policy) {
    return Policy.mayRetry(policy) ? Optional.of(call.at()) : Optional.empty();
  }
}
