package dev.cqlvet.analysis.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Neighbouring lines that edits change. As in a diff, only a line feed ends a line, and each line
 * keeps its ending.
 *
 * @param line the number of the first, before the edits
 * @param before the lines as they are
 * @param after the lines that replace them
 */
public record Hunk(int line, List<String> before, List<String> after) {
  /** Splits text after each line feed. */
  public static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = endOfLine(text, start);
      lines.add(text.substring(start, end));
      start = end;
    }
    return lines;
  }

  /** The offset after the line that holds an offset, and after its ending. */
  static int endOfLine(String text, int offset) {
    int feed = text.indexOf('\n', offset);
    return feed < 0 ? text.length() : feed + 1;
  }

  /** The same lines for people to read: without their endings and their common indentation. */
  public Hunk unindented() {
    int indent =
        Stream.concat(before.stream(), after.stream())
            .filter(text -> !text.isBlank())
            .mapToInt(text -> text.length() - text.stripLeading().length())
            .min()
            .orElse(0);
    return new Hunk(line, unindented(before, indent), unindented(after, indent));
  }

  private static List<String> unindented(List<String> lines, int indent) {
    return lines.stream()
        .map(text -> text.isBlank() ? "" : text.substring(indent).stripTrailing())
        .toList();
  }
}
