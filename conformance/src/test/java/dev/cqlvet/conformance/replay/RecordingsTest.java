package dev.cqlvet.conformance.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The answers that the executor's unit tests trust are still the server's. With {@code
 * -Dcqlvet.record}, they are written into the scripts first.
 */
@WithServer
final class RecordingsTest {
  @ParameterizedTest
  @MethodSource("dev.cqlvet.conformance.replay.Recording#all")
  void theServerGivesTheRecordedAnswers(Recording recording, Server server) throws IOException {
    String recorded = recording.recordedOn(server);
    if (Boolean.getBoolean("cqlvet.record")) {
      Files.writeString(recording.file(), recorded);
    }
    assertThat(recording.file()).content(UTF_8).isEqualToNormalizingNewlines(recorded);
  }
}
