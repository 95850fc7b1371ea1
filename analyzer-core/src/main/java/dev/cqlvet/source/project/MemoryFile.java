package dev.cqlvet.source.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import java.util.Optional;

/** A file that is not on disk, such as the example on a rule's page. */
record MemoryFile(SourceFile source) implements ProjectFile {
  @Override
  public String path() {
    return source.path();
  }

  @Override
  public byte[] bytes() {
    return source.text().getBytes(UTF_8);
  }

  @Override
  public Optional<SourceFile> read() {
    return Optional.of(source);
  }
}
