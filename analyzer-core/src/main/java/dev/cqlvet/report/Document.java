package dev.cqlvet.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Text that is written as it is made, since a report can be larger than the heap should hold. */
public interface Document {
  void write(Writer out) throws IOException;

  /** Writes it as UTF-8, and leaves the stream open. */
  default void sendTo(OutputStream stream) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    write(out);
    out.flush();
  }

  /**
   * Writes it to a file, and makes the directories above that.
   *
   * @throws ReportException if that fails
   */
  default void saveAs(Path file) {
    try {
      Path directory = file.getParent();
      if (directory != null && !Files.isDirectory(directory)) {
        Files.createDirectories(directory);
      }
      try (OutputStream stream = Files.newOutputStream(file)) {
        sendTo(stream);
      }
    } catch (IOException e) {
      throw new ReportException(file, e);
    }
  }
}
