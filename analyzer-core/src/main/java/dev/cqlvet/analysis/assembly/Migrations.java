package dev.cqlvet.analysis.assembly;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the scripts that run one after another: those of a directory that are named by version. */
final class Migrations {
  private static final Pattern VERSIONED =
      Pattern.compile(
          "(?<directory>(?:.*/)?)(?:v|(?:migrat|change|patch|step)[a-z]*[._-]?v?)?"
              + "(?<version>\\d+(?:[._-]\\d+)*)"
              + "(?<rest>[._-][^/]*|(?:[._-][^/]*)?/(?:up|migration)\\.[a-z.]+)");
  private static final Pattern UNDOING = Pattern.compile(".*[._-](down|rollback|undo)\\.[a-z.]+");

  private record Migration(String directory, List<BigInteger> version, boolean isDescribed) {
    static final Comparator<Migration> ORDER =
        Comparator.comparing(each -> each.version.toArray(BigInteger[]::new), Arrays::compare);

    static Optional<Migration> at(String path) {
      String plain = path.toLowerCase(Locale.ROOT);
      Matcher name = VERSIONED.matcher(plain);
      if (!name.matches() || UNDOING.matcher(plain).matches()) {
        return Optional.empty();
      }
      return Optional.of(
          new Migration(
              name.group("directory"),
              Arrays.stream(name.group("version").split("[._-]")).map(BigInteger::new).toList(),
              !name.group("rest").startsWith(".cql")));
    }
  }

  private Migrations() {}

  static boolean isMigration(String path) {
    return Migration.at(path).isPresent();
  }

  /** Whether a script's name is nothing but a version, as that of a whole schema may be too. */
  static boolean isBareVersion(String path) {
    return Migration.at(path).filter(migration -> !migration.isDescribed).isPresent();
  }

  /** Each migration sequence in version order, and each other script alone. */
  static List<List<String>> sequences(List<String> paths) {
    Map<String, List<String>> groups = new LinkedHashMap<>();
    Map<String, Migration> migrations = new LinkedHashMap<>();
    for (String path : paths) {
      Optional<Migration> migration = Migration.at(path);
      migration.ifPresent(found -> migrations.put(path, found));
      String group = migration.map(Migration::directory).orElse(path);
      groups.computeIfAbsent(group, _ -> new ArrayList<>()).add(path);
    }
    groups
        .values()
        .forEach(group -> group.sort(Comparator.comparing(migrations::get, Migration.ORDER)));
    return List.copyOf(groups.values());
  }
}
