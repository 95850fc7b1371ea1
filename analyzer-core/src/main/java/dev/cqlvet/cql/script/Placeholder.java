package dev.cqlvet.cql.script;

import java.util.Optional;

/**
 * A part of a template that is filled in before the script runs.
 *
 * @param isSure false if it may as well be data, like {@code '$USD'}, or a slip of the author's
 */
record Placeholder(String name, int start, int end, boolean isSure) {
  private static final int MAX_LENGTH = 1000;

  /** The placeholder that starts at an offset inside quotes, where few forms are unmistakable. */
  static Optional<Placeholder> inString(String text, int at) {
    return switch (text.charAt(at)) {
      case '$' ->
          inLine(text, at, "${", "}")
              .or(() ->
                  word(text, at, "$", "")
                      .filter(Placeholder::isInCapitals)
                      .map(Placeholder::doubted));
      case '{' -> inLine(text, at, "{{", "}}").filter(it -> !NestedBraces.areLiteral(it.name));
      case '%' -> inLine(text, at, "%(", ")s");
      case '<' -> inLine(text, at, "<%=", "%>");
      default -> Optional.empty();
    };
  }

  /** The placeholder that is all there is between two quotes. */
  static Optional<Placeholder> asString(String text, int from, int to) {
    return from == to
        ? Optional.empty()
        : delimited(text, from).filter(it -> it.end == to).map(Placeholder::doubted);
  }

  /** The placeholder that starts at an offset outside quotes. */
  static Optional<Placeholder> inCode(String text, int at) {
    char first = text.charAt(at);
    return first >= 'A' && first <= 'Z' ? capitals(text, at) : delimited(text, at);
  }

  /** A tag or comment of a template engine counts too: it is text of which nothing is known. */
  private static Optional<Placeholder> delimited(String text, int at) {
    return switch (text.charAt(at)) {
      case '$' ->
          inLine(text, at, "${", "}")
              .or(() -> inLine(text, at, "$!{", "}"))
              .or(() -> inLine(text, at, "$(", ")"))
              .or(() -> word(text, at, "$", "$"))
              .or(() -> word(text, at, "$", ""));
      case '{' ->
          inLine(text, at, "{{{", "}}}")
              .filter(it -> !NestedBraces.areLiteral(it.name))
              .or(() ->
                  between(text, at, "{{", "}}").filter(it -> !NestedBraces.areLiteral(it.name)))
              .or(() -> between(text, at, "{%", "%}"))
              .or(() -> between(text, at, "{#", "#}"))
              .or(() -> braced(text, at));
      case '%' ->
          inString(text, at)
              .or(() -> inLine(text, at, "%{", "}"))
              .or(() -> path(text, at, "%%", "%%"))
              .or(() -> word(text, at, "%", "%"))
              .or(() -> format(text, at));
      case '#' -> inLine(text, at, "#{", "}").or(() -> velocity(text, at));
      case '@' -> path(text, at, "@@", "@@").or(() -> path(text, at, "@", "@"));
      case '_' -> underscored(text, at);
      case '[' -> inLine(text, at, "[[", "]]").flatMap(it -> it.unlessLiteral(text));
      case ':' ->
          word(text, at, ":", "").filter(it -> new Surroundings(text, at).needsName(it.end));
      case '<' ->
          between(text, at, "<%", "%>")
              .or(() -> between(text, at, "<#--", "-->"))
              .or(() -> between(text, at, "<#", ">"))
              .or(() -> between(text, at, "</#", ">"))
              .or(() ->
                  path(text, at, "<", ">").filter(_ -> new Surroundings(text, at).mayOpenTag()));
      default -> Optional.empty();
    };
  }

  private boolean isInCapitals() {
    return Character.isLetter(name.charAt(0)) && name.chars().noneMatch(Character::isLowerCase);
  }

  private Placeholder doubted() {
    return new Placeholder(name, start, end, false);
  }

  private static Optional<Placeholder> inLine(String text, int at, String open, String close) {
    return between(text, at, open, close).filter(it -> text.indexOf('\n', at, it.end) < 0);
  }

  private static Optional<Placeholder> between(String text, int at, String open, String close) {
    if (!text.startsWith(open, at)) {
      return Optional.empty();
    }
    int from = at + open.length();
    int to = text.indexOf(close, from, Math.min(text.length(), from + MAX_LENGTH));
    return to < 0
        ? Optional.empty()
        : Optional.of(
            new Placeholder(trimmed(text.substring(from, to)), at, to + close.length(), true));
  }

  /** Without the dashes and the dot of a Go template, as in <code>{{- .Keyspace -}}</code>. */
  private static String trimmed(String inside) {
    int from = 0;
    int to = inside.length();
    while (from < to && " \t\r\n-.=".indexOf(inside.charAt(from)) >= 0) {
      from++;
    }
    while (to > from && " \t\r\n-".indexOf(inside.charAt(to - 1)) >= 0) {
      to--;
    }
    return inside.substring(from, to);
  }

  /** Words that are joined by dots or dashes, as the keys of properties are. */
  private static Optional<Placeholder> path(String text, int at, String open, String close) {
    return between(text, at, open, close)
        .filter(it -> it.end - at == open.length() + it.name.length() + close.length())
        .filter(it -> !it.name.isEmpty() && Character.isLetter(it.name.charAt(0)))
        .filter(it ->
            it.name.chars().allMatch(c -> Cursor.isWordPart((char) c) || c == '.' || c == '-'));
  }

  private static Optional<Placeholder> word(String text, int at, String open, String close) {
    int from = at + open.length();
    int to = Cursor.wordEnd(text, from);
    // A shell script's arguments have numbers.
    return to > from
            && (Character.isLetter(text.charAt(from)) || open.equals("$"))
            && text.startsWith(close, to)
        ? Optional.of(new Placeholder(text.substring(from, to), at, to + close.length(), true))
        : Optional.empty();
  }

  private static Optional<Placeholder> braced(String text, int at) {
    int to = Cursor.wordEnd(text, at + 1);
    return text.startsWith("}", to)
        ? new Placeholder(text.substring(at + 1, to), at, to + 1, true).unlessLiteral(text)
        : Optional.empty();
  }

  /** <code>{a}</code> and {@code [[0]]} may be collections, unless they stand where none can. */
  private Optional<Placeholder> unlessLiteral(String text) {
    Surroundings place = new Surroundings(text, start);
    return place.needsName(end) || place.followsTtl()
        ? Optional.of(this)
        : Optional.of(doubted()).filter(_ -> !NestedBraces.areLiteral(name));
  }

  /** A word for {@code sed} to replace, as in {@code 'replication_factor': REPLICA_COUNT}. */
  private static Optional<Placeholder> capitals(String text, int at) {
    if (!text.startsWith("': ", at - 3)
        && !text.startsWith("':", at - 2)
        && !text.startsWith("' : ", at - 4)) {
      return Optional.empty();
    }
    return word(text, at, "", "")
        .filter(it -> it.name.contains("_") && it.isInCapitals())
        .filter(it -> !text.startsWith("(", it.end))
        .map(Placeholder::doubted);
  }

  /** A directive of Velocity, with its arguments. */
  private static Optional<Placeholder> velocity(String text, int at) {
    return word(text, at, "#", "")
        .flatMap(it ->
            switch (it.name) {
              case "else", "end" -> Optional.of(it);
              case "if", "elseif", "foreach", "set", "parse", "include" ->
                  inLine(text, at, "#", ")");
              default -> Optional.empty();
            });
  }

  private static Optional<Placeholder> underscored(String text, int at) {
    int end = Cursor.wordEnd(text, at);
    return text.startsWith("__", at) && end - at > 4 && text.startsWith("__", end - 2)
        ? Optional.of(new Placeholder(text.substring(at + 2, end - 2), at, end, true))
        : Optional.empty();
  }

  /**
   * {@code %s}, {@code %d} or {@code %1$s}, unless it follows an operand and so takes a remainder.
   */
  private static Optional<Placeholder> format(String text, int at) {
    int letter = text.startsWith("$", at + 2) ? at + 3 : at + 1;
    int end = letter + 1;
    boolean conversion = text.startsWith("s", letter) || text.startsWith("d", letter);
    boolean alone = end >= text.length() || !Character.isLetterOrDigit(text.charAt(end));
    return conversion
            && alone
            && (new Surroundings(text, at).startsToken() || text.charAt(at - 1) == '_')
        ? Optional.of(new Placeholder(text.substring(at, end), at, end, true))
        : Optional.empty();
  }
}
