package dev.cqlvet.source.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * What git ignores below a directory. Git itself is asked, since only it knows the user's own
 * patterns and which files are tracked in spite of one. Where it gives no answer, nothing is
 * ignored.
 */
final class GitIgnore {
  private final Path directory;
  private final CompletableFuture<Set<String>> ignored;

  private GitIgnore(Path directory, CompletableFuture<Set<String>> ignored) {
    this.directory = directory;
    this.ignored = ignored;
  }

  /** Starts the question, and does not wait for the answer. */
  static GitIgnore ask(Path directory) {
    return new GitIgnore(
        directory,
        Scope.repositoryOf(directory).isEmpty()
            ? CompletableFuture.completedFuture(Set.of())
            : CompletableFuture.supplyAsync(
                () -> list(directory), task -> Thread.ofPlatform().daemon().start(task)));
  }

  /** Whether git ignores the path, or a directory between it and the one that was asked about. */
  boolean covers(Path path) {
    Set<String> paths = ignored.join();
    if (!paths.isEmpty()) {
      for (Path at = path; at != null && !at.equals(directory); at = at.getParent()) {
        if (paths.contains(at.toString())) {
          return true;
        }
      }
    }
    return false;
  }

  private static Set<String> list(Path directory) {
    // Who names an ignored directory wants what it holds.
    if (!Files.exists(directory.resolve(".git"))
        && !git(directory, "check-ignore", "--no-index", ".").isEmpty()) {
      return Set.of();
    }
    Set<String> paths = new HashSet<>();
    String names =
        git(
            directory,
            "ls-files",
            "-z",
            "--others",
            "--ignored",
            "--exclude-standard",
            "--directory");
    for (String name : names.split("\0", 0)) {
      paths.add(new File(directory.toFile(), name).getPath());
    }
    return names.isEmpty() ? Set.of() : Set.copyOf(paths);
  }

  private static String git(Path directory, String... arguments) {
    // A repository's own settings may name a program to run as its monitor.
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.fsmonitor=false"));
    command.addAll(List.of(arguments));
    ProcessBuilder git =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    // A hook is given these, relative to a directory that may not be this one.
    git.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
    try (InputStream answer = git.start().getInputStream()) {
      return new String(answer.readAllBytes(), UTF_8);
    } catch (IOException _) {
      return "";
    }
  }
}
