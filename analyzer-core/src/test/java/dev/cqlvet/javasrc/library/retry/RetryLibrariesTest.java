package dev.cqlvet.javasrc.library.retry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.library.Snippets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryLibrariesTest {
  private static void check(String imports, boolean isRetried, String code) {
    String source =
        """
        import com.datastax.oss.driver.api.core.*;
        import com.datastax.oss.driver.api.core.servererrors.*;
        import java.util.*;
        %s
        class Dao { CqlSession session; void m(%s }
        """
            .formatted(imports, code.replace("SEND", "session.execute(\"TRUNCATE t\")"));
    assertThat(Snippets.transcript(source))
        .containsExactly("run: TRUNCATE t" + (isRetried ? " retried" : ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | ) { Failsafe.with(RetryPolicy.ofDefaults()).run(() -> SEND); }
          true  | ) { Failsafe.with(RetryPolicy.builder().handle(UnavailableException.class).handle(DriverTimeoutException.class).build()).get(() -> SEND); }
          true  | ) { Failsafe.with(RetryPolicy.builder().handleIf(e -> e instanceof WriteTimeoutException).build()).with(pool).getAsync(() -> SEND); }
          true  | RetryPolicy<Object> given, CircuitBreaker<Object> breaker) { Failsafe.with(breaker).compose(given).run(() -> SEND); }
          false | ) { Failsafe.with(RetryPolicy.builder().handle(List.of(UnavailableException.class)).build()).run(() -> SEND); }
          false | ) { Failsafe.with(RetryPolicy.builder().abortOn(WriteTimeoutException.class).build()).run(() -> SEND); }
          false | ) { Failsafe.with(RetryPolicy.builder().withMaxRetries(0).build()).run(() -> SEND); }
          false | ) { var policy = RetryPolicy.builder(); policy.handle(ReadTimeoutException.class); Failsafe.with(policy.build()).run(() -> SEND); }
          false | CircuitBreaker<Object> breaker) { Failsafe.with(breaker).run(() -> SEND); }
          false | FailsafeExecutor<Object> given) { given.run(() -> SEND); }
          """)
  void failsafe(boolean isRetried, String code) {
    check("import dev.failsafe.*;", isRetried, code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | ) { Retry.ofDefaults("a").executeRunnable(() -> SEND); }
          true  | Retry given) { Retry.decorateSupplier(given, () -> SEND).get(); }
          true  | RetryRegistry all) { all.retry("a").executeCallable(() -> SEND); }
          true  | ) { Retry.of("a", RetryConfig.custom().maxAttempts(3).retryExceptions(DriverException.class).build()).executeSupplier(() -> SEND); }
          true  | Retry given) { Decorators.ofSupplier(() -> SEND).withRetry(given).withBulkhead(null).get(); }
          false | ) { Decorators.ofSupplier(() -> SEND).withBulkhead(null).decorate().get(); }
          false | ) { Retry.of("a", RetryConfig.custom().retryExceptions(UnavailableException.class).build()).executeSupplier(() -> SEND); }
          false | ) { Retry.of("a", () -> RetryConfig.custom().maxAttempts(1).build()).executeSupplier(() -> SEND); }
          false | ) { RetryRegistry.of(RetryConfig.custom().ignoreExceptions(WriteTimeoutException.class).build()).retry("a").executeSupplier(() -> SEND); }
          false | ) { Retry.decorateRunnable(Retry.of("a", RetryConfig.custom().retryOnException(UnavailableException.class::isInstance).build()), () -> SEND).run(); }
          """)
  void resilience4j(boolean isRetried, String code) {
    check(
        "import io.github.resilience4j.retry.*; import io.github.resilience4j.decorators.*;",
        isRetried,
        code);
  }

  @Test
  void resilience4jAroundAPublisher() {
    assertThat(
            Snippets.transcript(
                """
                import com.datastax.oss.driver.api.core.CqlSession;
                import io.github.resilience4j.reactor.retry.RetryOperator;
                import io.github.resilience4j.retry.Retry;
                import reactor.core.publisher.Mono;
                class Dao {
                  Object m(CqlSession session, Retry retry) {
                    return Mono.from(session.executeReactive("TRUNCATE t")).transformDeferred(RetryOperator.of(retry));
                  }
                }\
                """))
        .containsExactly("run reactive: TRUNCATE t retried");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | RetryTemplate given) { given.execute(context -> SEND); }
          true  | ) { RetryTemplate.builder().maxAttempts(3).retryOn(DriverTimeoutException.class).build().execute(context -> SEND); }
          true  | ) { var t = new RetryTemplate(); t.setRetryPolicy(new SimpleRetryPolicy(3, Map.of(WriteTimeoutException.class, true))); t.execute(context -> SEND); }
          false | ) { var t = new RetryTemplate(); t.setRetryPolicy(new SimpleRetryPolicy(3, Map.of(UnavailableException.class, true))); t.execute(context -> SEND); }
          false | ) { var t = new RetryTemplate(); t.setRetryPolicy(new NeverRetryPolicy()); t.execute(context -> SEND); }
          false | ) { RetryTemplate.builder().notRetryOn(WriteTimeoutException.class).build().execute(context -> SEND); }
          """)
  void springRetry(boolean isRetried, String code) {
    check(
        "import org.springframework.retry.support.*; import org.springframework.retry.policy.*;",
        isRetried,
        code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | ) { new RetryTemplate(RetryPolicy.withMaxRetries(2)).execute(() -> SEND); }
          false | ) { new RetryTemplate(RetryPolicy.builder().includes(UnavailableException.class).build()).execute(() -> SEND); }
          """)
  void springCore(boolean isRetried, String code) {
    check("import org.springframework.core.retry.*;", isRetried, code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | ) { RetryerBuilder.newBuilder().retryIfException().build().call(() -> SEND); }
          true  | ) { RetryerBuilder.newBuilder().retryIfExceptionOfType(DriverException.class).build().wrap(() -> SEND).call(); }
          false | ) { RetryerBuilder.newBuilder().retryIfResult(Objects::isNull).build().call(() -> SEND); }
          """)
  void guavaRetrying(boolean isRetried, String code) {
    check("import com.github.rholder.retry.*;", isRetried, code);
  }
}
