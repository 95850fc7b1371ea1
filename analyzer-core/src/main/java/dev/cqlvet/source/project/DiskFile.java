package dev.cqlvet.source.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file on disk. What keeps it from being read is handed to its project. */
final class DiskFile implements ProjectFile {
  private static final int MEGABYTE = 1 << 20;

  /** How far a file is searched for the zero byte that gives binary data away. */
  private static final int BINARY_PROBE = 2048;

  private final Path file;
  private final String path;
  private final FileKind kind;
  private final Consumer<Problem> problems;
  private @Nullable SourceFile source;

  DiskFile(Path file, String path, FileKind kind, Consumer<Problem> problems) {
    this.file = file;
    this.path = path;
    this.kind = kind;
    this.problems = problems;
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public byte[] bytes() {
    return load().orElse(new byte[0]);
  }

  @Override
  public synchronized Optional<SourceFile> read() {
    if (source == null) {
      source = load().map(bytes -> new SourceFile(path, new String(bytes, UTF_8))).orElse(null);
    }
    return Optional.ofNullable(source);
  }

  private Optional<byte[]> load() {
    int limit = kind.maxMegabytes() * MEGABYTE;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] saved = in.readNBytes(limit + 1);
      if (saved.length > limit) {
        return refuse(
            Problem.Kind.LIMIT, "larger than the limit of " + kind.maxMegabytes() + " MB");
      }
      byte[] bytes = Encoding.toUtf8(saved);
      return isBinary(bytes)
          ? refuse(Problem.Kind.UNREADABLE, "binary data, or UTF-16 with no byte order mark")
          : Optional.of(bytes);
    } catch (IOException e) {
      return refuse(Problem.Kind.UNREADABLE, IoFailure.describe(e));
    }
  }

  private Optional<byte[]> refuse(Problem.Kind fault, String cause) {
    problems.accept(new Problem(fault, path, cause));
    return Optional.empty();
  }

  private static boolean isBinary(byte[] bytes) {
    int end = Math.min(bytes.length, BINARY_PROBE);
    for (int i = 0; i < end; i++) {
      if (bytes[i] == 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return path;
  }
}
