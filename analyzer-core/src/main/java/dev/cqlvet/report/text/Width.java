package dev.cqlvet.report.text;

/** How many columns of a terminal some text fills. The JDK has no table of East Asian widths. */
final class Width {
  /**
   * First and last code points of the blocks of wide characters that are not ideographs or emoji.
   */
  private static final int[][] WIDE = {
    {0x1100, 0x115F}, // Hangul initial consonants
    {0x2E80, 0x303E}, // CJK radicals and punctuation
    {0x3041, 0x33FF}, // kana, Bopomofo, enclosed and squared letters
    {0xA000, 0xA4CF}, // Yi
    {0xAC00, 0xD7A3}, // Hangul syllables
    {0xFE30, 0xFE6F}, // CJK compatibility forms
    {0xFF01, 0xFF60}, // full-width forms
    {0xFFE0, 0xFFE6}, // full-width signs
  };

  private Width() {}

  /** The width of text that is {@link Printable}. */
  static int of(String printable) {
    return printable.codePoints().map(Width::of).sum();
  }

  private static int of(int c) {
    if (c < 0x300) {
      return 1;
    }
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.FORMAT -> 0;
      default -> isWide(c) ? 2 : 1;
    };
  }

  /** The text with spaces after it, up to a width. */
  static String padded(String printable, int width) {
    return printable + " ".repeat(Math.max(0, width - of(printable)));
  }

  private static boolean isWide(int c) {
    for (int[] block : WIDE) {
      if (c >= block[0] && c <= block[1]) {
        return true;
      }
    }
    // A flag is two regional indicators, and as wide as one emoji.
    boolean halfOfFlag = c >= 0x1F1E6 && c <= 0x1F1FF;
    return Character.isIdeographic(c) || (Character.isEmojiPresentation(c) && !halfOfFlag);
  }
}
