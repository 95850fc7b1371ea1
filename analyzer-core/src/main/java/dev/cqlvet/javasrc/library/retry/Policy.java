package dev.cqlvet.javasrc.library.retry;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;

/**
 * What a retrying object, or the builder or the configuration of one, does after a timeout.
 *
 * @param type picks its methods
 * @param scope the exceptions that it was told to retry
 * @param isRuledOut whether it was told to give up on a timeout, or to try only once
 */
record Policy(JavaType type, Scope scope, boolean isRuledOut) implements Value.Opaque {
  /** The exceptions that a policy lists. */
  enum Scope {
    /** It lists none, which stands for all. */
    ANY,
    OTHERS,
    TIMEOUTS
  }

  /** A policy that retries any exception, as most libraries do until they are told otherwise. */
  static Policy usual(JavaType type) {
    return new Policy(type, Scope.ANY, false);
  }

  /** A policy that retries no timeout until it is told to. */
  static Policy idle(JavaType type) {
    return new Policy(type, Scope.OTHERS, false);
  }

  boolean retriesTimeouts() {
    return scope != Scope.OTHERS && !isRuledOut;
  }

  Policy listing(boolean timeouts) {
    return new Policy(
        type, timeouts || scope == Scope.TIMEOUTS ? Scope.TIMEOUTS : Scope.OTHERS, isRuledOut);
  }

  Policy ruledOutIf(boolean condition) {
    return new Policy(type, scope, isRuledOut || condition);
  }

  /** Whether a value may retry a timeout. One that comes from elsewhere has the usual defaults. */
  static boolean mayRetry(Value value) {
    return Choice.alternativesOf(value).stream()
        .anyMatch(each -> !(each.value() instanceof Policy policy) || policy.retriesTimeouts());
  }
}
