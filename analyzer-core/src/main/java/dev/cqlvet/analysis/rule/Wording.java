package dev.cqlvet.analysis.rule;

import java.util.ArrayList;
import java.util.List;

/** Names as messages show them. */
public final class Wording {
  private static final int MOST_NAMES = 4;

  private Wording() {}

  /** {@code `a`}, {@code `a` and `b`}, or {@code `a`, `b`, `c` and 2 more}. */
  public static String names(List<String> names) {
    List<String> words = new ArrayList<>(names.stream().map(name -> "`" + name + "`").toList());
    if (words.size() > MOST_NAMES) {
      words.subList(MOST_NAMES - 1, words.size()).clear();
      words.add(names.size() - words.size() + " more");
    }
    String last = words.removeLast();
    return words.isEmpty() ? last : String.join(", ", words) + " and " + last;
  }
}
