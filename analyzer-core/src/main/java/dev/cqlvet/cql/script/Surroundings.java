package dev.cqlvet.cql.script;

import java.util.Locale;
import java.util.Set;

/** What the text before an offset tells of that which may stand there. */
record Surroundings(String text, int at) {
  private static final Set<String> TYPE_WORDS =
      Set.of("list", "set", "map", "tuple", "frozen", "vector");
  private static final Set<String> NAMING_WORDS =
      Set.of("keyspace", "use", "exists", "table", "from", "into", "update", "truncate");

  boolean startsToken() {
    return at == 0 || " \t\r\n(,=:.'".indexOf(text.charAt(at - 1)) >= 0;
  }

  /** Whether a {@code <} here is neither part of a type nor a comparison with what it touches. */
  boolean mayOpenTag() {
    return startsToken() && !TYPE_WORDS.contains(wordBefore());
  }

  boolean followsTtl() {
    return wordBefore().equals("ttl");
  }

  /** Whether only a name can stand from here to an end: no value, and no marker. */
  boolean needsName(int end) {
    boolean isApart = at > 0 && Character.isWhitespace(text.charAt(at - 1));
    return (isApart && NAMING_WORDS.contains(wordBefore()))
        || ((isApart || text.charAt(at) != ':') && isQualifier(end))
        || isQualifier(at - 1);
  }

  /** Two dots make a range. */
  private boolean isQualifier(int dot) {
    return text.startsWith(".", dot)
        && !text.startsWith("..", dot)
        && !text.startsWith("..", dot - 1);
  }

  private String wordBefore() {
    int end = at;
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    int start = end;
    while (start > 0 && Cursor.isWordPart(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start, end).toLowerCase(Locale.ROOT);
  }
}
