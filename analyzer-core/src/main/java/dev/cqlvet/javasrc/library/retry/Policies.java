package dev.cqlvet.javasrc.library.retry;

import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.Resends;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.retry.Timeouts;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Entry;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The handlers that make and change a {@link Policy}. */
final class Policies {
  private Policies() {}

  /** A new policy that retries any exception, or does as the one among its arguments. */
  static Value create(Invocation call) {
    return call.allocate(adopted(Policy.usual(call.self().type()), call));
  }

  /** A new policy that retries nothing until it is told to. */
  static Value createIdle(Invocation call) {
    return call.allocate(Policy.idle(call.self().type()));
  }

  /** A method that leaves the exceptions as they are, unless it is given another policy. */
  static @Nullable Value keep(Invocation call) {
    return call.isStatic() ? null : change(call, policy -> adopted(policy, call));
  }

  /** A method that lists exceptions to retry. With no argument it lists them all. */
  static Value include(Invocation call) {
    return change(call, policy -> policy.listing(call.count() == 0 || namesTimeout(call)));
  }

  static Value exclude(Invocation call) {
    return change(call, policy -> policy.ruledOutIf(namesTimeout(call)));
  }

  /** A method whose first argument is a count, and this count means that there is no retry. */
  static Library.Handler limit(long noRetry) {
    return call -> change(call, policy -> policy.ruledOutIf(isCount(call, noRetry)));
  }

  private static boolean isCount(Invocation call, long count) {
    return call.argument(0).number().equals(OptionalLong.of(count));
  }

  /** Spring's {@code SimpleRetryPolicy(attempts, map)}, where the map says what to retry. */
  static Value classified(Invocation call) {
    Policy policy = Policy.usual(call.self().type()).ruledOutIf(isCount(call, 1));
    if (call.count() < 2) {
      return policy;
    }
    policy = policy.listing(Conditions.truth(call.argument(3)).orElse(false));
    for (Value member : call.argument(1) instanceof Items map ? map.parts() : List.<Value>of()) {
      if (member instanceof Entry(Value key, Value flag) && isTimeout(key)) {
        policy = policy.listing(true).ruledOutIf(!Conditions.truth(flag).orElse(false));
      }
    }
    return policy;
  }

  private static Value change(Invocation call, UnaryOperator<Policy> change) {
    Policy changed =
        change.apply(
            call.receiver() instanceof Policy known ? known : Policy.usual(call.self().type()));
    return call.isStatic() ? call.allocate(changed) : call.update(changed);
  }

  private static Policy adopted(Policy policy, Invocation call) {
    for (int i = 0; i < call.count(); i++) {
      // Resilience4j also takes a function that gives the configuration.
      boolean isSupplied =
          call.argument(i) instanceof Closure
              && (call.name().equals("of") || call.name().equals("retry"));
      Value argument = isSupplied ? call.machine().heap().content(call.apply(i)) : call.argument(i);
      if (argument instanceof Policy given) {
        return new Policy(policy.type(), given.scope(), given.isRuledOut());
      }
    }
    return policy;
  }

  /** Whether the arguments, which are classes or one predicate, are seen to take in a timeout. */
  private static boolean namesTimeout(Invocation call) {
    if (call.argument(0) instanceof Closure) {
      return Resends.acceptsTimeouts(call, 0);
    }
    return call.spread(0).orElse(List.of()).stream().anyMatch(each -> isTimeout(each.value()));
  }

  private static boolean isTimeout(Value value) {
    return value instanceof ClassLiteral(JavaType type) && Timeouts.areCoveredBy(type.name());
  }
}
