package dev.cqlvet.analysis.assembly;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the scripts that run one after another: those of a directory whose names start with a
 * version.
 */
final class Migrations {
  private static final Pattern VERSIONED = Pattern.compile("v?(\\d+(?:[._-]\\d+)*)[._-].*");
  private static final Pattern UNDOING = Pattern.compile(".*[._-](down|rollback|undo)\\.[a-z.]+");

  private Migrations() {}

  static boolean isMigration(String path) {
    return VERSIONED.matcher(fileName(path)).matches()
        && !UNDOING.matcher(fileName(path)).matches();
  }

  /** Each migration sequence in version order, and each other script alone. */
  static List<List<String>> sequences(List<String> paths) {
    Map<String, List<String>> groups = new LinkedHashMap<>();
    for (String path : paths) {
      String group = isMigration(path) ? path.substring(0, path.lastIndexOf('/') + 1) : path;
      groups.computeIfAbsent(group, _ -> new ArrayList<>()).add(path);
    }
    return groups.values().stream().map(Migrations::inVersionOrder).toList();
  }

  private static List<String> inVersionOrder(List<String> paths) {
    return paths.stream()
        .map(path -> Map.entry(path, version(path)))
        .sorted(Comparator.comparing(Map.Entry::getValue, Arrays::compare))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static BigInteger[] version(String path) {
    Matcher name = VERSIONED.matcher(fileName(path));
    return name.matches()
        ? Arrays.stream(name.group(1).split("[._-]"))
            .map(BigInteger::new)
            .toArray(BigInteger[]::new)
        : new BigInteger[0];
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
  }
}
