package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.Retries;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Conditions;

/** Subscribing again after a failure, which sends the publisher's statements again. */
final class ReactiveRetries {
  /** Reactor's specification of a retry. */
  private record Policy(boolean coversTimeouts) implements Value.Opaque {
    @Override
    public JavaType type() {
      return JavaType.of("reactor.util.retry.Retry");
    }
  }

  private ReactiveRetries() {}

  static void declare(Library library) {
    library
        .family()
        .in("reactor.util.retry", "Retry RetrySpec RetryBackoffSpec")
        .on("filter", call -> new Policy(acceptsTimeouts(call, 0)))
        .on("backoff fixedDelay max maxInARow indefinitely", _ -> new Policy(true))
        .otherwise(call -> call.isStatic() ? null : call.self());
  }

  static Value retry(Invocation call) {
    int last = Math.max(0, call.count() - 1);
    boolean coversTimeouts =
        switch (call.argument(last)) {
          case Policy policy -> policy.coversTimeouts();
          case Closure _ -> call.name().equals("retry") && acceptsTimeouts(call, last);
          default -> !call.name().equals("retryWhen");
        };
    if (coversTimeouts) {
      call.machine().events().retry(call.self(), call.at(), call.own());
    }
    return call.self();
  }

  /** Whether a test of an exception is seen to let a timeout through. */
  private static boolean acceptsTimeouts(Invocation call, int index) {
    Value passes = call.machine().heap().freeze(call.apply(index, call.unknown(JavaType.UNKNOWN)));
    return Conditions.truth(passes).orElseGet(() -> admitsTimeout(passes));
  }

  private static boolean admitsTimeout(Value test) {
    if (!(test instanceof Value.Computed computed)) {
      return false;
    }
    Value first = computed.operands().getFirst();
    return switch (computed.operator()) {
      case "||" -> computed.operands().stream().anyMatch(ReactiveRetries::admitsTimeout);
      case "&&" -> computed.operands().stream().allMatch(ReactiveRetries::admitsTimeout);
      case "!" ->
          first instanceof Value.Computed inner
              && inner.operator().startsWith("instanceof")
              && !admitsTimeout(inner);
      case "isInstance" ->
          first instanceof ClassLiteral(JavaType type) && Retries.coversTimeout(type.name());
      case String operator ->
          operator.startsWith("instanceof ")
              && Retries.coversTimeout(operator.substring(operator.indexOf(' ') + 1));
    };
  }
}
