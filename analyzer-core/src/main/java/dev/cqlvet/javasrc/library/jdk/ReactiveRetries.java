package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.Resends;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;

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
        .on("filter", call -> new Policy(Resends.acceptsTimeouts(call, 0)))
        .on("backoff fixedDelay max maxInARow indefinitely", _ -> new Policy(true))
        .otherwise(call -> call.isStatic() ? null : call.self());
  }

  static Value retry(Invocation call) {
    int last = Math.max(0, call.count() - 1);
    boolean coversTimeouts =
        switch (call.argument(last)) {
          case Policy policy -> policy.coversTimeouts();
          case Closure _ -> call.name().equals("retry") && Resends.acceptsTimeouts(call, last);
          default -> !call.name().equals("retryWhen");
        };
    if (coversTimeouts) {
      call.machine().resends().always(call.self(), call.at(), call.own());
    }
    return call.self();
  }
}
