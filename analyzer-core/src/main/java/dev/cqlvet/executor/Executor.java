package dev.cqlvet.executor;

import dev.cqlvet.executor.result.Frame;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Runs a script on an empty model of Cassandra 5.0. The same script always gives the same steps. */
public final class Executor {
  /** What the clock shows when a script starts: the first instant of 2027. */
  public static final Instant START = Instant.ofEpochSecond(1_798_761_600L);

  private Executor() {}

  /** One step for each statement. */
  public static List<Step> run(String script) {
    return List.of(
        new Step(1, script, List.of(), Duration.ZERO, new Outcome.NotModelled("statements")));
  }

  /** Like {@link #run}, with all stored cells after each step, and so meant for short scripts. */
  public static List<Frame> trace(String script) {
    return run(script).stream().map(step -> new Frame(step, List.of())).toList();
  }
}
