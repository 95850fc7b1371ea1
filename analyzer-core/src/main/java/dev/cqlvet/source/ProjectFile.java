package dev.cqlvet.source;

import java.util.Optional;

/** A file of the scanned project, which is read when it is needed. Safe for use by many threads. */
public interface ProjectFile {
  /** The path as reports show it. */
  String path();

  /**
   * The content as UTF-8, for a quick search; empty if it cannot be read. It is not kept, so each
   * call reads the file.
   */
  byte[] bytes();

  /** The text; empty if it cannot be read, which the project then reports as a problem. */
  Optional<SourceFile> read();
}
