package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Set;

/** Searches Java text for a name without parsing it. */
public final class Words {
  private Words() {}

  /** Whether the name stands between two offsets, and not as part of a longer name. */
  public static boolean occurs(String name, String text, int from, int to) {
    return indexOf(name, text, from, to) >= 0;
  }

  /** Whether a name is followed by an operator that may assign it, or by one of some methods. */
  public static boolean mayChange(String name, Span code, Set<String> mutators) {
    String text = code.file().text();
    for (int at = indexOf(name, text, code.start(), code.end());
        at >= 0;
        at = indexOf(name, text, at + 1, code.end())) {
      Scanner scanner = new Scanner(text, at + name.length(), code.end());
      if (scanner.next() == Scanner.Token.MARK
          && (scanner.is(".")
              ? scanner.next() == Scanner.Token.WORD
                  && mutators.contains(text.substring(scanner.start(), scanner.end()))
              : scanner.is("[") || startsAssignment(text, scanner.start()))) {
        return true;
      }
      if (text.startsWith("++", at - 2) || text.startsWith("--", at - 2)) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsAssignment(String text, int from) {
    int at = from;
    while (at < text.length() && "+-*/%|&^<>".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return text.startsWith("++", from)
        || text.startsWith("--", from)
        || (text.startsWith("=", at) && !text.startsWith("==", at));
  }

  /** Whether the name stands between {@code extends} or {@code implements} and a brace. */
  public static boolean namesSupertype(String name, String text) {
    for (String keyword : List.of("extends", "implements")) {
      int end = text.length();
      for (int at = indexOf(keyword, text, 0, end);
          at >= 0;
          at = indexOf(keyword, text, at + 1, end)) {
        if (listsType(name, new Scanner(text, at + keyword.length(), end))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Type arguments do not count, and a bound such as {@code ? extends T} lists nothing. */
  private static boolean listsType(String name, Scanner scanner) {
    boolean found = false;
    int depth = 0;
    while (depth >= 0
        && scanner.next() != Scanner.Token.END
        && "{;(".indexOf(scanner.first()) < 0) {
      depth += scanner.is("<") ? 1 : scanner.is(">") ? -1 : 0;
      found |= depth == 0 && scanner.is(name);
    }
    return found && depth == 0 && scanner.is("{");
  }

  private static int indexOf(String name, String text, int from, int to) {
    for (int at = text.indexOf(name, from, to); at >= 0; at = text.indexOf(name, at + 1, to)) {
      int end = at + name.length();
      if ((at == 0 || !Character.isJavaIdentifierPart(text.charAt(at - 1)))
          && (end == text.length() || !Character.isJavaIdentifierPart(text.charAt(end)))) {
        return at;
      }
    }
    return -1;
  }
}
