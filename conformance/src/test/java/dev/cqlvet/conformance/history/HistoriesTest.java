package dev.cqlvet.conformance.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.conformance.replay.Comparison;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The executor answers random histories as the server does. {@code -Dcqlvet.histories} says how
 * many to run, and {@code -Dcqlvet.seed} the seed of the first.
 */
@WithServer
final class HistoriesTest {
  static LongStream seeds() {
    long first = Long.getLong("cqlvet.seed", 1);
    return LongStream.range(first, first + Long.getLong("cqlvet.histories", 40));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void agreesWithTheServer(long seed, Server server) {
    List<String> history = History.of(seed);
    Comparison whole = Comparison.of(server, History.script(history));
    Comparison smallest =
        whole.agrees()
            ? whole
            : shrink(history.subList(0, whole.firstDifference() + 1), server).orElse(whole);
    assertThat(smallest.modelled())
        .as("the executor's answers to history %d", seed)
        .isEqualTo(smallest.recorded());
  }

  /** Empty if the difference does not come again. */
  private static Optional<Comparison> shrink(List<String> history, Server server) {
    List<String> smallest =
        Shrinker.shrink(
            history,
            steps ->
                steps.contains(history.getLast())
                    && !Comparison.of(server, History.script(steps)).agrees());
    return Optional.of(Comparison.of(server, History.script(smallest)))
        .filter(comparison -> !comparison.agrees());
  }
}
