package dev.cqlvet.report.text;

/** Makes text from scanned files safe to show: it cannot move the cursor or reorder a line. */
public final class Printable {
  /** Stands for text that was left out. */
  static final String GAP = "...";

  private static final String TAB = "    ";

  private Printable() {}

  /** The text on one line, with each control character spelled out, as in {@code <U+001B>}. */
  public static String line(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      switch (c) {
        case '\t' -> shown.append(TAB);
        case '\n', '\r' -> shown.append(' ');
        default -> shown.append(isControl(c) ? "<U+%04X>".formatted(c) : Character.toString(c));
      }
    }
    return shown.toString();
  }

  /** The text with each run of white space as one space, as a statement reads best in a list. */
  public static String collapsed(String text) {
    return line(text.strip().replaceAll("\\s+", " "));
  }

  /** The text, or as much of its start as fits in so many characters, with the gap marked. */
  public static String clipped(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(0, boundary(text, length - GAP.length())) + GAP;
  }

  /** The offset, moved back if it lies between the halves of a character. */
  static int boundary(String text, int offset) {
    boolean splits =
        offset > 0
            && offset < text.length()
            && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset));
    return splits ? offset - 1 : offset;
  }

  private static boolean isControl(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.FORMAT -> overridesDirection(c);
      default -> false;
    };
  }

  private static boolean overridesDirection(int c) {
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  }
}
