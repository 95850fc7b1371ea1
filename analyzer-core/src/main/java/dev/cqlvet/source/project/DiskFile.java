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
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(Content.read(in, kind));
    } catch (Content.RefusedException e) {
      problems.accept(new Problem(e.kind(), path, IoFailure.describe(e)));
    } catch (IOException e) {
      problems.accept(new Problem(Problem.Kind.UNREADABLE, path, IoFailure.describe(e)));
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return path;
  }
}
