package dev.cqlvet.source.project;

import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The files of one scan. Each list is in the order of paths, and a path is as reports show it. Safe
 * for use by many threads.
 */
public final class Project {
  enum Role {
    MAIN,
    TEST,
    NAMED_SCHEMA
  }

  record Entry(ProjectFile file, FileKind kind, Role role, boolean reported, boolean named) {}

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Modules modules;
  private final Problems problems;

  Project(List<Entry> entries, Modules modules, Problems problems) {
    entries.stream()
        .sorted(Comparator.comparing(entry -> entry.file().path()))
        .forEachOrdered(entry -> this.entries.put(entry.file().path(), entry));
    this.modules = modules;
    this.problems = problems;
  }

  /**
   * Finds the files on disk.
   *
   * @param scope what the user named
   * @param excludes what to leave out below a directory
   * @param schema further files or directories that hold the schema
   */
  public static Project open(Scope scope, List<Glob> excludes, List<Path> schema) {
    return new Discovery(scope, excludes).project(schema);
  }

  /** A project of texts that are not on disk, all reported on. One of no known kind is CQL. */
  public static Project of(List<SourceFile> sources) {
    List<Entry> entries = new ArrayList<>();
    for (SourceFile source : sources) {
      Path path = Path.of(source.path());
      FileKind kind = FileKind.of(path.getFileName().toString()).orElse(FileKind.CQL);
      Role role = Place.OUTSIDE.enter(path) == Place.TEST ? Role.TEST : Role.MAIN;
      entries.add(new Entry(new MemoryFile(source), kind, role, true, true));
    }
    return new Project(entries, new Modules(_ -> false), new Problems());
  }

  public List<ProjectFile> javaFiles() {
    return files(FileKind.JAVA);
  }

  /** Scripts and their templates, with those under test sources and those named as the schema. */
  public List<ProjectFile> cqlFiles() {
    return files(FileKind.CQL);
  }

  /**
   * Files that may configure the driver: {@code *.conf}, and Spring's {@code application} files.
   */
  public List<ProjectFile> configurationFiles() {
    return files(FileKind.CONFIGURATION);
  }

  /** Whether the file's findings and statements are wanted; the others are read as context. */
  public boolean isReported(String path) {
    Entry entry = entries.get(path);
    return entry != null && entry.reported();
  }

  /** Whether the user named the file, or the directory below the root that it stands in. */
  public boolean isNamed(String path) {
    Entry entry = entries.get(path);
    return entry != null && entry.named();
  }

  /** Whether the file is under test sources. */
  public boolean isTest(String path) {
    return hasRole(path, Role.TEST);
  }

  /** Whether the user named the file, or its directory, as the schema. */
  public boolean isNamedSchema(String path) {
    return hasRole(path, Role.NAMED_SCHEMA);
  }

  /** The directory of the build's module that holds the file; empty for the root. */
  public String module(String path) {
    return modules.of(path);
  }

  /** Whether two files are in builds that have no common parent, as a repository's samples are. */
  public boolean areInSeparateBuilds(String path, String other) {
    Optional<String> build = modules.buildOf(path);
    return build.isPresent()
        && modules.buildOf(other).filter(it -> !it.equals(build.get())).isPresent();
  }

  /** What could not be found or read so far. Files are read on demand, so ask last. */
  public List<Problem> problems() {
    return problems.toList();
  }

  private boolean hasRole(String path, Role role) {
    Entry entry = entries.get(path);
    return entry != null && entry.role() == role;
  }

  private List<ProjectFile> files(FileKind kind) {
    return entries.values().stream()
        .filter(entry -> entry.kind() == kind)
        .map(Entry::file)
        .toList();
  }
}
