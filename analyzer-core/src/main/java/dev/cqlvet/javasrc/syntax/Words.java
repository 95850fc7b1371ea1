package dev.cqlvet.javasrc.syntax;

/** Searches Java text for a name without parsing it. */
public final class Words {
  private Words() {}

  /** Whether the name stands between two offsets, and not as part of a longer name. */
  public static boolean occurs(String name, String text, int from, int to) {
    for (int at = text.indexOf(name, from, to); at >= 0; at = text.indexOf(name, at + 1, to)) {
      int end = at + name.length();
      if ((at == 0 || !Character.isJavaIdentifierPart(text.charAt(at - 1)))
          && (end == text.length() || !Character.isJavaIdentifierPart(text.charAt(end)))) {
        return true;
      }
    }
    return false;
  }
}
