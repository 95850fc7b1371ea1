package dev.cqlvet.analysis.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;

import dev.cqlvet.source.project.Encoding;
import dev.cqlvet.source.project.IoFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The stored form of a baseline: a line that gives the version, then one sorted line per entry. */
final class BaselineFile {
  private static final int VERSION = 1;
  private static final String TITLE = "# cqlvet baseline, version ";
  private static final String LEGEND = "# file, rule, fingerprint, context, code";
  private static final String REMEDY = "write it again with `cqlvet baseline`";

  private final Path file;

  BaselineFile(Path file) {
    this.file = file;
  }

  List<Entry> read() {
    List<String> lines = text().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (isRemark(lines.get(i), "<<<<<<<")) {
        throw fault(
            ":" + (i + 1) + ": the baseline has a merge conflict; resolve it, or " + REMEDY);
      }
    }
    checkVersion(lines.isEmpty() ? "" : lines.getFirst().strip());
    List<Entry> entries = new ArrayList<>();
    for (int i = 1; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.isBlank() && !isRemark(line, "#")) {
        String damaged = ":" + (i + 1) + ": the baseline is damaged; restore it, or " + REMEDY;
        entries.add(Entry.parse(line).orElseThrow(() -> fault(damaged)));
      }
    }
    return entries;
  }

  /** A path may start with any mark, but only an entry has tabs. */
  private static boolean isRemark(String line, String mark) {
    return line.startsWith(mark) && !line.contains("\t");
  }

  private String text() {
    try {
      return Encoding.decode(Files.readAllBytes(file));
    } catch (NoSuchFileException _) {
      throw fault(": there is no such baseline; write one with `cqlvet baseline --output FILE`");
    } catch (IOException e) {
      throw fault(": cannot read the baseline: " + IoFailure.describe(e));
    }
  }

  private void checkVersion(String title) {
    if (!title.matches(TITLE + "[1-9]\\d{0,8}")) {
      throw fault(": not a baseline: it does not start with `" + TITLE + VERSION + "`");
    }
    int version = Integer.parseInt(title.substring(TITLE.length()));
    if (version > VERSION) {
      throw fault(
          ": the baseline has version %s, which needs a newer cqlvet; this one reads version %s"
              .formatted(version, VERSION));
    }
  }

  void write(List<Entry> entries) {
    String lines = entries.stream().map(entry -> entry.line() + "\n").sorted().collect(joining());
    byte[] content = (TITLE + VERSION + "\n" + LEGEND + "\n" + lines).getBytes(UTF_8);
    try {
      if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else if (Files.exists(file)) {
        Files.write(file, content); // A pipe or a device must not be replaced.
      } else {
        Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        replace(file, content);
      }
    } catch (IOException e) {
      throw fault(": cannot write the baseline: " + IoFailure.describe(e));
    }
  }

  /** A reader sees the old content or the new, whenever the writer stops. */
  private static void replace(Path target, byte[] content) throws IOException {
    Path draft = target.resolveSibling(".cqlvet-" + UUID.randomUUID());
    try {
      Files.write(draft, content, CREATE_NEW, WRITE, SYNC);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private BaselineException fault(String afterTheName) {
    return new BaselineException(file + afterTheName);
  }
}
