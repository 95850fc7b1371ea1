package dev.cqlvet.cql.script;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A part of a template that is filled in before the script runs. */
record Placeholder(String name, int start, int end) {
  private static final int MAX_LENGTH = 200;

  /** The placeholder that starts at an offset inside quotes, where few forms are unmistakable. */
  static Optional<Placeholder> inString(String text, int at) {
    return switch (text.charAt(at)) {
      case '$' -> between(text, at, "${", "}");
      case '{' -> between(text, at, "{{", "}}").filter(Placeholder::isTemplateAction);
      case '%' -> between(text, at, "%(", ")s");
      default -> Optional.empty();
    };
  }

  /** The placeholder that starts at an offset outside quotes. None of these forms is valid CQL. */
  static Optional<Placeholder> inCode(String text, int at) {
    return switch (text.charAt(at)) {
      case '$' ->
          inString(text, at)
              .or(() -> between(text, at, "$(", ")"))
              .or(() -> word(text, at, "$", "$"))
              .or(() -> word(text, at, "$", ""));
      case '{' ->
          inString(text, at)
              .or(() -> between(text, at, "{%", "%}"))
              .or(() -> word(text, at, "{", "}"));
      case '%' ->
          inString(text, at)
              .or(() -> between(text, at, "%{", "}"))
              .or(() -> word(text, at, "%%", "%%"))
              .or(() -> word(text, at, "%", "%"))
              .or(() -> format(text, at));
      case '#' -> between(text, at, "#{", "}");
      case '@' -> word(text, at, "@", "@");
      case '_' -> underscored(text, at);
      case '<' ->
          between(text, at, "<%", "%>")
              .or(() ->
                  startsToken(text, at)
                      ? word(text, at, "<", ">").filter(_ -> !followsTypeWord(text, at))
                      : Optional.empty());
      default -> Optional.empty();
    };
  }

  /**
   * <code>{{1, 2}}</code> is a set of sets, and <code>{{a: 1}}</code> a set of user-defined values.
   */
  private boolean isTemplateAction() {
    if (name.isEmpty()
        || !(Character.isLetter(name.charAt(0))
            || name.charAt(0) == '$'
            || name.charAt(0) == '_'
            || name.charAt(0) == '#'
            || name.charAt(0) == '/')) {
      return false;
    }
    boolean filtered = name.contains("|");
    return filtered
        || !(name.contains(":")
            || name.contains(",")
            || name.contains("(")
            || name.contains("{")
            || isLiteral());
  }

  private boolean isLiteral() {
    return Set.of("true", "false", "null", "nan", "infinity")
            .contains(name.toLowerCase(Locale.ROOT))
        || name.chars().filter(c -> c == '-').count() == 4
        || (name.length() > 1
            && name.charAt(0) == 'P'
            && (Character.isDigit(name.charAt(1)) || name.startsWith("PT")));
  }

  private static Optional<Placeholder> between(String text, int at, String open, String close) {
    if (!text.startsWith(open, at)) {
      return Optional.empty();
    }
    int from = at + open.length();
    int to = text.indexOf(close, from, Math.min(text.length(), from + MAX_LENGTH));
    if (to < 0 || text.indexOf('\n', from, to) >= 0) {
      return Optional.empty();
    }
    return Optional.of(new Placeholder(trimmed(text.substring(from, to)), at, to + close.length()));
  }

  /** Without the dashes and the dot of a Go template, as in <code>{{- .Keyspace -}}</code>. */
  private static String trimmed(String inside) {
    int from = 0;
    int to = inside.length();
    while (from < to && " -.=".indexOf(inside.charAt(from)) >= 0) {
      from++;
    }
    while (to > from && " -".indexOf(inside.charAt(to - 1)) >= 0) {
      to--;
    }
    return inside.substring(from, to);
  }

  private static Optional<Placeholder> word(String text, int at, String open, String close) {
    int from = at + open.length();
    if (!text.startsWith(open, at)
        || from >= text.length()
        || !Character.isLetter(text.charAt(from))) {
      return Optional.empty();
    }
    int to = Cursor.wordEnd(text, from);
    Placeholder found = new Placeholder(text.substring(from, to), at, to + close.length());
    // `{a}` may be a set in a SELECT, so it counts only where it qualifies a name or follows a
    // keyword that takes one.
    boolean plausible =
        !open.equals("{") || text.startsWith(".", found.end) || followsNamingWord(text, at);
    return text.startsWith(close, to) && plausible ? Optional.of(found) : Optional.empty();
  }

  private static Optional<Placeholder> underscored(String text, int at) {
    int end = Cursor.wordEnd(text, at);
    return text.startsWith("__", at) && end - at > 4 && text.startsWith("__", end - 2)
        ? Optional.of(new Placeholder(text.substring(at + 2, end - 2), at, end))
        : Optional.empty();
  }

  /** {@code %s} or {@code %d}, unless it follows an operand and so takes a remainder. */
  private static Optional<Placeholder> format(String text, int at) {
    boolean conversion = text.startsWith("%s", at) || text.startsWith("%d", at);
    boolean alone = at + 2 >= text.length() || !Character.isLetterOrDigit(text.charAt(at + 2));
    return conversion && alone && (startsToken(text, at) || text.charAt(at - 1) == '_')
        ? Optional.of(new Placeholder(text.substring(at, at + 2), at, at + 2))
        : Optional.empty();
  }

  private static boolean startsToken(String text, int at) {
    return at == 0 || " \t\r\n(,=:.".indexOf(text.charAt(at - 1)) >= 0;
  }

  private static boolean followsTypeWord(String text, int at) {
    return Set.of("list", "set", "map", "tuple", "frozen", "vector").contains(wordBefore(text, at));
  }

  private static boolean followsNamingWord(String text, int at) {
    return Set.of("keyspace", "use", "exists", "table", "from", "into", "update", "ttl")
        .contains(wordBefore(text, at));
  }

  private static String wordBefore(String text, int at) {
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
