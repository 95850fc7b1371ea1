package dev.cqlvet.source.project;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a scan reads. */
enum FileKind {
  JAVA(8),
  CQL(64),
  /** The driver's configuration, its own or through Spring. */
  CONFIGURATION(8);

  private static final List<String> TEMPLATES =
      List.of(
          ".tmpl",
          ".tpl",
          ".template",
          ".j2",
          ".jinja",
          ".jinja2",
          ".erb",
          ".ftl",
          ".mustache",
          ".hbs",
          ".vm",
          ".in");

  private final int maxMegabytes;

  FileKind(int maxMegabytes) {
    this.maxMegabytes = maxMegabytes;
  }

  int maxMegabytes() {
    return maxMegabytes;
  }

  static Optional<FileKind> of(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    // macOS keeps a file's attributes in a binary twin, "._" and its name, on foreign disks.
    if (name.startsWith("._")) {
      return Optional.empty();
    }
    if (name.endsWith(".java")) {
      return Optional.of(JAVA);
    }
    if (isCql(name) || (name.contains(".cql") && isCql(withoutTemplate(name)))) {
      return Optional.of(CQL);
    }
    return name.endsWith(".conf") || isSpringConfiguration(name)
        ? Optional.of(CONFIGURATION)
        : Optional.empty();
  }

  /** The kind of a file that the user names, who may keep CQL under a plainer name. */
  static Optional<FileKind> ofNamed(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    boolean plain =
        !name.contains(".") || Stream.of(".sql", ".ddl", ".txt").anyMatch(name::endsWith);
    return plain ? Optional.of(CQL) : of(fileName);
  }

  private static boolean isCql(String name) {
    return name.endsWith(".cql") || name.endsWith(".cql3") || name.endsWith(".cqlsh");
  }

  private static String withoutTemplate(String name) {
    int dot = name.lastIndexOf('.');
    return TEMPLATES.contains(name.substring(dot)) ? name.substring(0, dot) : name;
  }

  private static boolean isSpringConfiguration(String name) {
    return name.startsWith("application")
        && (name.endsWith(".properties") || name.endsWith(".yml") || name.endsWith(".yaml"));
  }
}
