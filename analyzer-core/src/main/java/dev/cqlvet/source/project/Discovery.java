package dev.cqlvet.source.project;

import dev.cqlvet.source.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a scope into the files of a project, and notes which of them are reported on. */
final class Discovery {
  private final Scope scope;
  private final List<Glob> excludes;
  private final Problems problems = new Problems();
  private final Map<String, Found> files = new HashMap<>();
  private final Set<String> reported = new HashSet<>();
  private final Set<String> namedSchema = new HashSet<>();

  Discovery(Scope scope, List<Glob> excludes) {
    this.scope = scope;
    this.excludes = excludes;
  }

  Project project(List<Path> schema) {
    scope.surroundings().forEach(directory -> walk(directory).forEach(this::add));
    scope.directories().forEach(directory -> walk(directory).forEach(this::addAndReport));
    scope.files().forEach(this::addNamed);
    schema.forEach(this::addSchema);
    dropSecondNames();
    List<Project.Entry> entries = new ArrayList<>();
    Path top = top();
    Place topPlace = Place.ofNamed(top);
    for (Found found : files.values()) {
      entries.add(
          new Project.Entry(
              new DiskFile(found.file(), found.path(), found.kind(), problems),
              found.kind(),
              roleOf(found, top, topPlace),
              reported.contains(found.path()),
              isNamed(found) || isInNamedDirectory(found)));
    }
    return new Project(
        entries, new Modules(directory -> Modules.isModule(scope.resolve(directory))), problems);
  }

  private Iterable<Found> walk(Path directory) {
    Walk walk = Walk.below(directory, scope, excludes);
    walk.problems().forEach(problems);
    return walk.files();
  }

  private void add(Found found) {
    files.putIfAbsent(found.path(), found);
  }

  private void addAndReport(Found found) {
    add(found);
    if (!found.skipped() && scope.selected().test(found.file())) {
      reported.add(found.path());
    }
  }

  private void addNamed(Path file) {
    if (isPresent(file)) {
      FileKind.ofNamed(file.getFileName().toString())
          .ifPresentOrElse(
              kind -> addAndReport(named(file, kind)),
              () ->
                  problems.accept(
                      new Problem(
                          Problem.Kind.UNPARSABLE,
                          scope.display(file),
                          "not named like a CQL or Java file, so it was skipped")));
    }
  }

  private void addSchema(Path path) {
    Iterable<Found> all =
        Files.isDirectory(path)
            ? walk(path)
            : isPresent(path) ? List.of(named(path, FileKind.CQL)) : List.of();
    for (Found found : all) {
      if (found.kind() == FileKind.CQL) {
        add(found);
        namedSchema.add(found.path());
      }
    }
  }

  private Found named(Path file, FileKind kind) {
    return new Found(file, scope.display(file), kind, false, false);
  }

  private boolean isPresent(Path file) {
    try {
      file.getFileSystem().provider().checkAccess(file);
      return true;
    } catch (IOException e) {
      problems.accept(
          new Problem(Problem.Kind.UNREADABLE, scope.display(file), IoFailure.describe(e)));
      return false;
    }
  }

  /** A file that is also found through a link is analysed once, under its own name. */
  private void dropSecondNames() {
    for (Found link : files.values().stream().filter(Found::isLink).toList()) {
      try {
        Path own =
            scope.root().resolve(scope.root().toRealPath().relativize(link.file().toRealPath()));
        if (reported.contains(scope.display(own.normalize())) && !isNamed(link)) {
          files.remove(link.path());
        }
      } catch (IOException _) {
        // The link is broken, which reading it will report.
      }
    }
  }

  private boolean isNamed(Found found) {
    return scope.files().contains(found.file()) || namedSchema.contains(found.path());
  }

  private boolean isInNamedDirectory(Found found) {
    Path directory = found.file().getParent();
    return scope.directories().contains(directory) && !scope.root().equals(directory);
  }

  /** Test sources are told from here down: a scan of tests alone has no main code to protect. */
  private Path top() {
    return Scope.commonAncestor(
        Stream.of(scope.surroundings(), scope.directories(), scope.files())
            .flatMap(List::stream)
            .toList());
  }

  private Project.Role roleOf(Found found, Path top, Place topPlace) {
    if (namedSchema.contains(found.path())) {
      return Project.Role.NAMED_SCHEMA;
    }
    boolean walkedFromTop = scope.files().isEmpty() && scope.directories().size() == 1;
    boolean isTest =
        found.skipped()
            || (!walkedFromTop
                && found.file().startsWith(top)
                && topPlace.enter(top.relativize(found.file())) == Place.TEST);
    return isTest ? Project.Role.TEST : Project.Role.MAIN;
  }
}
