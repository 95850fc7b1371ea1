package dev.cqlvet.conformance.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The server still gives the answers in {@code testdata/verdicts}, on which the unit tests rely.
 */
@WithServer
final class RecordedVerdictsTest {
  static List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("..", "testdata", "verdicts"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void areTheServers(Path file, Server server) throws IOException {
    List<String> wrong = new ArrayList<>();
    try (Keyspace keyspace = server.createKeyspace()) {
      Oracle oracle = new Oracle(keyspace);
      for (String line : Files.readAllLines(file)) {
        String[] parts = line.split(" ", 2);
        Oracle.Reply reply = oracle.ask(parts[1].replace("$ks", keyspace.name()));
        if (!reply.answer().name().equalsIgnoreCase(parts[0])) {
          wrong.add(line + " -- " + reply);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }
}
