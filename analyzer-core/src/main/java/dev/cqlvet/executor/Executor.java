package dev.cqlvet.executor;

import dev.cqlvet.executor.result.Frame;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.script.Request;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs a script on an empty model of Cassandra 5.0. The same script always gives the same steps.
 */
public final class Executor {
  /** What the clock shows when a script starts: the first instant of 2027. */
  public static final Instant START = Instant.ofEpochSecond(1_798_761_600L);

  private Executor() {}

  /** One step for each statement. */
  public static List<Step> run(String script) {
    return steps(script).toList();
  }

  /** Like {@link #run}, but each statement runs only when its step is asked for. */
  public static Stream<Step> steps(String script) {
    return Request.of(script).stream().map(new Session()::run);
  }

  /** Like {@link #run}, with all stored cells after each step, and so meant for short scripts. */
  public static List<Frame> trace(String script) {
    Session session = new Session();
    return Request.of(script).stream()
        .map(request -> new Frame(session.run(request), session.storedRows()))
        .toList();
  }
}
