package dev.cqlvet.conformance.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.conformance.replay.Comparison;
import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Gatherers;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The executor answers random histories as the server does. {@code -Dcqlvet.histories} says how
 * many to run, and {@code -Dcqlvet.seed} the seed of the first.
 */
@WithServer
final class HistoriesTest {
  /** Dropping a keyspace takes the server longer than a history, and each table slows all DDL. */
  private static final int HISTORIES_PER_KEYSPACE = 50;

  private static final int CONCURRENT_HISTORIES = 8;

  private final Server server;
  private final LongAdder statements = new LongAdder();
  private final LongAdder undecided = new LongAdder();

  HistoriesTest(Server server) {
    this.server = server;
  }

  @TestFactory
  Stream<DynamicTest> agreesWithTheServer() {
    long first = Long.getLong("cqlvet.seed", 1);
    return LongStream.range(first, first + Long.getLong("cqlvet.histories", 100))
        .boxed()
        .gather(Gatherers.windowFixed(HISTORIES_PER_KEYSPACE))
        .flatMap(seeds -> replay(seeds).stream())
        .onClose(() ->
            IO.println("%d statements, %d undecided".formatted(statements.sum(), undecided.sum())));
  }

  private List<DynamicTest> replay(List<Long> seeds) {
    try (Keyspace keyspace = server.createKeyspace()) {
      return seeds.stream()
          .gather(Gatherers.mapConcurrent(CONCURRENT_HISTORIES, seed -> replay(seed, keyspace)))
          .toList();
    }
  }

  private DynamicTest replay(long seed, Keyspace keyspace) {
    List<String> history = History.of(seed);
    Comparison whole = Comparison.of(keyspace, History.script(history));
    statements.add(whole.steps().size());
    undecided.add(whole.undecided());
    return DynamicTest.dynamicTest("seed " + seed, () -> assertAgreement(seed, history, whole));
  }

  private void assertAgreement(long seed, List<String> history, Comparison whole) {
    Comparison smallest =
        whole.agrees()
            ? whole
            : shrink(history.subList(0, whole.firstDifference() + 1)).orElse(whole);
    assertThat(smallest.modelled())
        .as("the executor's answers to history %d", seed)
        .isEqualTo(smallest.recorded());
  }

  /** Empty if the difference does not come again. */
  private Optional<Comparison> shrink(List<String> history) {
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
