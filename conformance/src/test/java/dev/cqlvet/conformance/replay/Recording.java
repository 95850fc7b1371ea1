package dev.cqlvet.conformance.replay;

import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.executor.result.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A script of {@code testdata/scripts}, in which the server's answer follows each statement. */
record Recording(Path file) {
  static final String ANSWER = "--> ";

  static List<Recording> all() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../testdata/scripts"))) {
      return files
          .filter(file -> file.toString().endsWith(".cql"))
          .sorted()
          .map(Recording::new)
          .toList();
    }
  }

  /** The file's text, with the answers that the server gives now. */
  String recordedOn(Server server) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    lines.removeIf(line -> line.startsWith(ANSWER));
    Comparison comparison = Comparison.of(server, String.join("\n", lines));
    for (int i = comparison.steps().size() - 1; i >= 0; i--) {
      Step step = comparison.steps().get(i);
      int lastLine = step.line() + (int) step.cql().lines().count() - 1;
      lines.addAll(
          lastLine, comparison.server().get(i).lines().stream().map(ANSWER::concat).toList());
    }
    return String.join("\n", lines) + "\n";
  }

  @Override
  public String toString() {
    return file.getFileName().toString();
  }
}
