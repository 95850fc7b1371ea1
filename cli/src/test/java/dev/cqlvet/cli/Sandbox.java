package dev.cqlvet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** A directory in which a test writes files and runs the command line. */
record Sandbox(Path directory) {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

  /** A script with one finding: {@code list-index-write} on its second line. */
  static final String HAZARD =
      """
      CREATE TABLE playlists (id int PRIMARY KEY, songs list<text>);
      UPDATE playlists SET songs[1] = 'b' WHERE id = 1;
      """;

  /** What a command did. */
  record Run(int status, String out, String err) {
    /** Each finding of the format {@code line} as its place and rule. */
    List<String> findings() {
      return out.lines()
          .map(line -> line.replaceFirst("^(.*?:\\d+:\\d+): .*?\\[([a-z]+(-[a-z]+)+)].*", "$1 $2"))
          .toList();
    }
  }

  Sandbox withExample(String name) throws IOException {
    PathUtils.copyDirectory(CHECKOUT.resolve("testdata/examples").resolve(name), directory);
    return this;
  }

  Sandbox with(String path, String text) {
    return with(path, text.getBytes(UTF_8));
  }

  Sandbox with(String path, byte[] content) {
    try {
      Path file = directory.resolve(path);
      Files.createDirectories(file.getParent());
      Files.write(file, content);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String read(String path) throws IOException {
    return Files.readString(directory.resolve(path));
  }

  Run run(String... arguments) {
    return runWithInput("", arguments);
  }

  Run runWithInput(String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            List.of(arguments),
            Terminal.redirected(
                directory, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Scans with the format {@code line}. */
  Run scan() {
    return run("--format", "line");
  }
}
