package dev.cqlvet.javasrc.library.retry;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Failsafe, Resilience4j, Spring's two retry templates, and guava-retrying. */
public final class RetryLibraries {
  private static final String RESILIENCE4J = "io.github.resilience4j";

  /** Resilience4j's {@code Decorators}, around the function that they have made so far. */
  private record Decorated(Value function) implements Value.Opaque {
    @Override
    public JavaType type() {
      return JavaType.of(RESILIENCE4J + ".decorators.Decorators");
    }
  }

  private RetryLibraries() {}

  public static void declare(Library library) {
    failsafe(library, "dev.failsafe");
    failsafe(library, "net.jodah.failsafe");
    resilience4j(library);
    decorators(library);
    spring(library);
    guava(library);
  }

  private static void failsafe(Library library, String packageName) {
    library
        .family()
        .in(packageName, "RetryPolicy RetryPolicyBuilder")
        .on("new builder ofDefaults", Policies::create)
        .on("handle handleIf retryOn", Policies::include)
        .on("abortOn abortIf", Policies::exclude)
        .on("withMaxRetries", Policies.limit(0))
        .on("withMaxAttempts", Policies.limit(1))
        .otherwise(Policies::keep);
    library
        .family()
        .in(packageName, "Failsafe FailsafeExecutor")
        .on("with compose", call -> executor(call, packageName))
        .on(
            "get getStageAsync getStageAsyncExecution",
            call -> withPolicies(call, RetriedCalls::run))
        .on("run", call -> withPolicies(call, RetriedCalls::runVoid))
        .on(
            "getAsync runAsync getAsyncExecution runAsyncExecution",
            call -> withPolicies(call, RetriedCalls::runAsync))
        .otherwise(call -> call.isStatic() ? null : call.self());
  }

  /** An executor may hold only a circuit breaker or a timeout, so it starts with no retry. */
  private static Value executor(Invocation call, String packageName) {
    boolean retries = call.receiver() instanceof Policy held && held.retriesTimeouts();
    for (Argument given : call.spread(0).orElse(List.of())) {
      Value policy = call.machine().heap().content(given.value());
      retries |= policy.type().simpleName().startsWith("RetryPolicy") && Policy.mayRetry(policy);
    }
    return Policy.usual(JavaType.of(packageName + ".FailsafeExecutor")).ruledOutIf(!retries);
  }

  private static @Nullable Value withPolicies(Invocation call, Library.Handler handler) {
    Value executor =
        call.receiver() instanceof Policy ? call.self() : Policy.idle(call.self().type());
    return handler.handle(call.on(executor));
  }

  private static void resilience4j(Library library) {
    library
        .family()
        .in(RESILIENCE4J + ".retry", "Retry RetryConfig RetryConfig.Builder RetryRegistry")
        .on("of ofDefaults custom from", Policies::create)
        .on("retry", call -> Policies.keep(call.on(call.allocate(call.receiver()))))
        .on("retryExceptions retryOnException", Policies::include)
        .on("ignoreExceptions", Policies::exclude)
        .on("maxAttempts", Policies.limit(1))
        .on(
            "executeSupplier executeCallable executeCheckedSupplier executeCompletionStage",
            RetriedCalls::runLast)
        .on("executeRunnable", RetriedCalls::runVoid)
        .on(
            "decorateSupplier decorateCallable decorateRunnable decorateFunction decorateConsumer",
            RetriedCalls::decorate)
        .on(
            "decorateCheckedSupplier decorateCheckedRunnable decorateCheckedFunction",
            RetriedCalls::decorate)
        .on("decorateCheckedConsumer decorateCompletionStage", RetriedCalls::decorate)
        .on("getEventPublisher getMetrics getName", call -> call.unknown(JavaType.UNKNOWN))
        .otherwise(Policies::keep);
    library
        .family()
        .in(RESILIENCE4J + ".reactor.retry", "RetryOperator")
        .on("of", RetriedCalls::operator);
  }

  private static void decorators(Library library) {
    library
        .family()
        .in(RESILIENCE4J + ".decorators", "Decorators")
        .on(
            "ofSupplier ofCallable ofRunnable ofFunction ofConsumer ofCompletionStage",
            call -> new Decorated(call.given(0).value()))
        .on(
            "ofCheckedSupplier ofCheckedRunnable ofCheckedFunction",
            call -> new Decorated(call.given(0).value()))
        .on(
            "withRetry",
            call -> new Decorated(RetriedCalls.decorated(call, call.argument(0), function(call))))
        .on("decorate", RetryLibraries::function)
        .on("get call run apply accept", call -> call.on(function(call)).perform())
        .otherwise(Handlers::self);
  }

  private static Value function(Invocation call) {
    return call.receiver() instanceof Decorated(Value function)
        ? function
        : call.unknown(JavaType.UNKNOWN);
  }

  private static void spring(Library library) {
    String retry = "org.springframework.retry";
    library
        .family()
        .in(retry, "RetryOperations support.RetryTemplate support.RetryTemplateBuilder")
        .on("new builder defaultInstance", Policies::create)
        .on("retryOn", Policies::include)
        .on("notRetryOn", Policies::exclude)
        .on("maxAttempts", Policies.limit(1))
        .on("setRetryPolicy customPolicy", RetryLibraries::springPolicy)
        .on("execute", RetriedCalls::run)
        .otherwise(Policies::keep);
    library
        .family()
        .in(
            retry + ".policy",
            "SimpleRetryPolicy MaxAttemptsRetryPolicy TimeoutRetryPolicy AlwaysRetryPolicy")
        .on("new", call -> call.allocate(Policies.classified(call)))
        .on("setMaxAttempts", Policies.limit(1))
        .otherwise(Policies::keep);
    library
        .family()
        .in(
            "org.springframework.core.retry",
            "RetryTemplate RetryOperations RetryPolicy RetryPolicy.Builder")
        .on("new builder withDefaults", Policies::create)
        .on("includes predicate", Policies::include)
        .on("excludes", Policies::exclude)
        .on("maxRetries withMaxRetries", Policies.limit(0))
        .on("execute invoke", RetriedCalls::run)
        .otherwise(Policies::keep);
  }

  /** A policy of another kind is there to retry less than the default does. */
  private static @Nullable Value springPolicy(Invocation call) {
    return call.argument(0) instanceof Policy
        ? Policies.keep(call)
        : call.update(Policy.idle(call.self().type()));
  }

  private static void guava(Library library) {
    library
        .family()
        .in("com.github.rholder.retry", "RetryerBuilder Retryer")
        .on("newBuilder", Policies::createIdle)
        .on("retryIfException retryIfRuntimeException retryIfExceptionOfType", Policies::include)
        .on("call", RetriedCalls::run)
        .on("wrap", RetriedCalls::decorate)
        .otherwise(Policies::keep);
  }
}
