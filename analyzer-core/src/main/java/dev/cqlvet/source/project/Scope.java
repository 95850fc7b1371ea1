package dev.cqlvet.source.project;

import static java.util.function.Predicate.not;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a scan covers. Every path is absolute and normal.
 *
 * @param root what reports' paths are relative to: the repository, else the working directory
 * @param directories those that the user named
 * @param files those that the user named, which may be missing
 * @param surroundings the projects of the named files, which are read but not reported on
 * @param selected narrows what is reported, as to the selected modules of a build
 */
public record Scope(
    Path root,
    List<Path> directories,
    List<Path> files,
    List<Path> surroundings,
    Predicate<Path> selected) {
  /** The name of the settings file, which also marks the top of a project. */
  public static final String SETTINGS_FILE = "cqlvet.toml";

  private static final String REPOSITORY = ".git";

  /** The scope of the named paths; of the working directory if there are none. */
  public static Scope of(Path workingDirectory, List<Path> paths) {
    Path here = workingDirectory.toAbsolutePath().normalize();
    List<Path> named =
        paths.isEmpty()
            ? List.of(here)
            : paths.stream().map(path -> here.resolve(path).normalize()).distinct().toList();
    List<Path> files = named.stream().filter(not(Files::isDirectory)).toList();
    return new Scope(
        repositoryOf(commonAncestor(named)).orElse(here),
        named.stream().filter(Files::isDirectory).toList(),
        files,
        files.stream()
            .filter(Files::exists)
            .flatMap(file -> projectOf(file, here).stream())
            .distinct()
            .toList(),
        _ -> true);
  }

  /** The same files, with findings only in those that pass the test. */
  public Scope reportingOn(Predicate<Path> test) {
    return new Scope(root, directories, files, surroundings, test);
  }

  /** The settings file that is nearest above all the named paths. */
  public Optional<Path> settingsFile() {
    Path top = commonAncestor(Stream.concat(directories.stream(), files.stream()).toList());
    return nearestHolding(SETTINGS_FILE, top).map(directory -> directory.resolve(SETTINGS_FILE));
  }

  /** A file's path as reports show it. */
  public String display(Path file) {
    // On Windows, no relative path leads to another drive.
    Path shown = root.getRoot().equals(file.getRoot()) ? root.relativize(file) : file;
    String path = shown.toString().replace(File.separatorChar, '/');
    return path.isEmpty() ? "." : path;
  }

  /** The file that reports show under this path. */
  public Path resolve(String path) {
    return root.resolve(path).normalize();
  }

  static Optional<Path> repositoryOf(Path path) {
    return nearestHolding(REPOSITORY, path);
  }

  static Path commonAncestor(List<Path> paths) {
    Path common = paths.getFirst();
    for (Path path : paths) {
      while (!path.startsWith(common) && common.getParent() != null) {
        common = common.getParent();
      }
    }
    return common;
  }

  private static Optional<Path> projectOf(Path file, Path here) {
    // Neither the home directory nor the file system's root is a project, and both are huge.
    boolean mayBeProject =
        here.getParent() != null && !here.equals(Path.of(System.getProperty("user.home")));
    return nearestHolding(SETTINGS_FILE, file)
        .or(() -> repositoryOf(file))
        .or(() -> Optional.of(here).filter(_ -> mayBeProject && file.startsWith(here)));
  }

  /** Looks upwards, but not beyond the top of a repository. */
  private static Optional<Path> nearestHolding(String name, Path start) {
    for (Path directory = start; directory != null; directory = directory.getParent()) {
      if (Files.exists(directory.resolve(name))) {
        return Optional.of(directory);
      }
      if (Files.exists(directory.resolve(REPOSITORY))) {
        break;
      }
    }
    return Optional.empty();
  }
}
