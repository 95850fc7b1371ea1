package dev.cqlvet.source.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Tells which module of a build a file is in. */
final class Modules {
  private static final List<String> BUILD_FILES =
      List.of(
          "pom.xml",
          "build.gradle",
          "build.gradle.kts",
          "settings.gradle",
          "settings.gradle.kts",
          "build.sbt",
          "build.xml");

  private final Predicate<String> hasBuildFile;
  private final Map<String, String> byDirectory = new ConcurrentHashMap<>();
  private final Map<String, Optional<String>> builds = new ConcurrentHashMap<>();

  /** Takes the test of whether a directory, as reports show it, holds a build file. */
  Modules(Predicate<String> hasBuildFile) {
    this.hasBuildFile = hasBuildFile;
  }

  static boolean isModule(Path directory) {
    return BUILD_FILES.stream().anyMatch(name -> Files.exists(directory.resolve(name)));
  }

  /** The part of a directory's path below the nearest module; its own name if it is in none. */
  static Path pathWithinModule(Path directory) {
    for (Path above = directory; above != null; above = above.getParent()) {
      if (isModule(above) || Files.exists(above.resolve(".git"))) {
        return above.relativize(directory);
      }
    }
    return directory.getFileName() == null ? directory : directory.getFileName();
  }

  String of(String path) {
    return byDirectory.computeIfAbsent(parent(path), this::nearest);
  }

  /** The top of the build that holds a file: the highest directory with a build file. */
  Optional<String> buildOf(String path) {
    return builds.computeIfAbsent(of(path), this::highest);
  }

  private Optional<String> highest(String module) {
    Optional<String> above = module.isEmpty() ? Optional.empty() : highest(parent(module));
    return above.or(() -> Optional.of(module).filter(hasBuildFile));
  }

  private String nearest(String start) {
    for (String directory = start; !directory.isEmpty(); directory = parent(directory)) {
      // A Gradle module needs no build file of its own, but it does have a source set.
      if (hasBuildFile.test(directory) || holdsSourceSet(directory, start + "/")) {
        return directory;
      }
    }
    return "";
  }

  private static boolean holdsSourceSet(String directory, String path) {
    return path.startsWith("/src/main/", directory.length())
        || path.startsWith("/src/test/", directory.length());
  }

  private static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }
}
