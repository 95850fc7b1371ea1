package dev.cqlvet.report;

import dev.cqlvet.source.project.IoFailure;
import java.io.IOException;
import java.nio.file.Path;

/** A report that cannot be written. The message is one line, for the user. */
public final class ReportException extends RuntimeException {
  ReportException(Path file, IOException cause) {
    super(IoFailure.ofWriting(file, cause), cause);
  }
}
