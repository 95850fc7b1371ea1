package dev.cqlvet.source.project;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.cqlvet.source.Problem;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RecursiveAction;

/**
 * Finds the files below one directory, in parallel and in no order. Links to directories are not
 * followed, so it cannot loop or leave the project.
 */
final class Walk {
  private static final Set<String> TOOL_DIRECTORIES =
      Set.of(".git", ".hg", ".svn", ".gradle", ".m2", ".idea", ".venv", "node_modules");
  private static final Set<String> BUILD_OUTPUT = Set.of("target", "build", "out");

  private final Scope scope;
  private final List<Glob> excludes;
  private final Queue<Found> files = new ConcurrentLinkedQueue<>();
  private final Queue<Problem> problems = new ConcurrentLinkedQueue<>();

  private Walk(Scope scope, List<Glob> excludes) {
    this.scope = scope;
    this.excludes = excludes;
  }

  static Walk below(Path directory, Scope scope, List<Glob> excludes) {
    Walk walk = new Walk(scope, excludes);
    // Git works in a process of its own meanwhile.
    GitIgnore ignore = GitIgnore.ask(directory);
    String path = scope.display(directory);
    walk.new Visit(directory, path.equals(".") ? "" : path + "/", Place.ofNamed(directory))
        .invoke();
    walk.files.removeIf(found -> ignore.covers(found.file()));
    walk.problems.removeIf(problem -> ignore.covers(scope.resolve(problem.path())));
    return walk;
  }

  Iterable<Found> files() {
    return files;
  }

  Iterable<Problem> problems() {
    return problems;
  }

  private boolean isExcluded(Path path) {
    for (Glob glob : excludes) {
      if (glob.matches(path)) {
        return true;
      }
    }
    return false;
  }

  private final class Visit extends RecursiveAction {
    private final Path directory;
    private final String prefix;
    private final Place place;
    private final List<Visit> children = new ArrayList<>();

    Visit(Path directory, String prefix, Place place) {
      this.directory = directory;
      this.prefix = prefix;
      this.place = place;
    }

    @Override
    protected void compute() {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
        for (Path entry : entries) {
          visit(entry, entry.getFileName().toString());
        }
      } catch (IOException e) {
        fail(e);
      } catch (DirectoryIteratorException e) {
        fail(new IOException(e.getCause()));
      }
      ForkJoinTask.invokeAll(children);
      children.clear();
    }

    private void visit(Path entry, String name) {
      FileKind kind = FileKind.of(name).orElse(null);
      boolean inTests = place == Place.TEST;
      if (inTests && kind == FileKind.JAVA) {
        return;
      }
      BasicFileAttributes attributes;
      try {
        attributes = Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS);
      } catch (IOException e) {
        fail(e);
        return;
      }
      if (attributes.isDirectory()) {
        if (!isSkipped(entry, name) && !isExcluded(entry)) {
          children.add(new Visit(entry, prefix + name + "/", place.enter(name)));
        }
        return;
      }
      // Many projects keep their only schema beside the tests, so that CQL is read as well.
      if (kind != null
          && (!inTests || kind == FileKind.CQL)
          && (attributes.isRegularFile() || isLinkToRead(entry, attributes))
          && !isExcluded(entry)) {
        files.add(new Found(entry, prefix + name, kind, inTests, attributes.isSymbolicLink()));
      }
    }

    private boolean isSkipped(Path child, String name) {
      return TOOL_DIRECTORIES.contains(name)
          || (BUILD_OUTPUT.contains(name)
              && (place == Place.OUTSIDE || Modules.isModule(directory))
              && !Modules.isModule(child));
    }

    /** A broken link is kept, so that reading it says what is wrong. */
    private static boolean isLinkToRead(Path entry, BasicFileAttributes attributes) {
      return attributes.isSymbolicLink() && (Files.isRegularFile(entry) || !Files.exists(entry));
    }

    private void fail(IOException failure) {
      problems.add(
          new Problem(
              Problem.Kind.UNREADABLE, scope.display(directory), IoFailure.describe(failure)));
    }
  }
}
