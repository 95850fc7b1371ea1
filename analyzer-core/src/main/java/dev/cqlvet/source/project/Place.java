package dev.cqlvet.source.project;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** Where a directory stands in the usual layouts of Maven, Gradle, sbt and Ant. */
enum Place {
  /** Not within sources, where {@code build} and {@code test} mean what they say. */
  OUTSIDE,
  /** The directory {@code src}, whose children may be source sets. */
  SOURCE_SETS,
  /** Within main sources, where any name may be a package's. */
  MAIN,
  TEST;

  private static final Set<String> TEST_DIRECTORIES = Set.of("test", "tests");

  /** Where a walk starts. Tests that the user names are scanned like main sources. */
  static Place ofNamed(Path directory) {
    Place place = OUTSIDE.enter(Modules.pathWithinModule(directory));
    return place == TEST ? MAIN : place;
  }

  /** The place of the directory that a relative path leads to from here. */
  Place enter(Path path) {
    Place place = this;
    for (Path name : path) {
      place = place.enter(name.toString());
    }
    return place;
  }

  /** The place of a child directory. */
  Place enter(String name) {
    return switch (this) {
      case OUTSIDE -> fromOutside(name);
      // Some projects keep whole modules under a directory called src.
      case SOURCE_SETS, MAIN -> {
        if (name.equals("src")) {
          yield SOURCE_SETS;
        }
        yield this == SOURCE_SETS && isTestSet(name) ? TEST : MAIN;
      }
      case TEST -> TEST;
    };
  }

  private static Place fromOutside(String name) {
    if (TEST_DIRECTORIES.contains(name.toLowerCase(Locale.ROOT))) {
      return TEST;
    }
    return switch (name) {
      case "src" -> SOURCE_SETS;
      case "main", "java" -> MAIN;
      default -> OUTSIDE;
    };
  }

  private static boolean isTestSet(String name) {
    return name.equals("it")
        || name.startsWith("test")
        || name.contains("Test")
        || name.contains("-test");
  }
}
