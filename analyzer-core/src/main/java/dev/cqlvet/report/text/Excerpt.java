package dev.cqlvet.report.text;

import dev.cqlvet.source.Span;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One line of code as a report quotes it: printable, and cut down to the marked part if it is long.
 *
 * @param number the line's number
 * @param before what precedes the marked characters
 * @param marked the characters that the report points at
 * @param after what follows them
 */
public record Excerpt(int number, String before, String marked, String after) {
  /** The longest line that is quoted whole. */
  private static final int LONGEST_LINE = 160;

  private static final int LONGEST_MARK = 100;
  private static final int CONTEXT = 30;
  private static final int FIRST_LINES = 4;
  private static final int LAST_LINES = 2;

  /** The lines of a span. Those in the middle of a tall one are left out. */
  public static List<Excerpt> of(Span span) {
    int first = span.line();
    int last = span.file().position(Math.max(span.start(), span.end() - 1)).line();
    IntStream numbers =
        last - first <= FIRST_LINES + LAST_LINES
            ? IntStream.rangeClosed(first, last)
            : IntStream.concat(
                IntStream.range(first, first + FIRST_LINES),
                IntStream.rangeClosed(last - LAST_LINES + 1, last));
    return numbers.mapToObj(number -> of(span, number)).toList();
  }

  private static Excerpt of(Span span, int number) {
    Span line = span.file().line(number);
    String text = span.file().text();
    int from = Math.clamp(span.start(), line.start(), line.end());
    int to = Math.clamp(span.end(), from, line.end());
    while (span.start() < line.start() && from < to && Character.isWhitespace(text.charAt(from))) {
      from++;
    }
    int context = line.end() - line.start() > LONGEST_LINE ? CONTEXT : LONGEST_LINE;
    int longestMark = line.end() - line.start() > LONGEST_LINE ? LONGEST_MARK : LONGEST_LINE;
    String marked =
        to - from <= longestMark
            ? text.substring(from, to)
            : head(text, from, to, longestMark - CONTEXT)
                + text.substring(Printable.boundary(text, to - CONTEXT), to);
    return new Excerpt(
        number,
        Printable.line(tail(text, line.start(), from, context)),
        Printable.line(marked),
        Printable.line(head(text, to, line.end(), context)));
  }

  private static String head(String text, int from, int to, int length) {
    return to - from <= length
        ? text.substring(from, to)
        : text.substring(from, Printable.boundary(text, from + length)) + Printable.GAP;
  }

  private static String tail(String text, int from, int to, int length) {
    return to - from <= length
        ? text.substring(from, to)
        : Printable.GAP + text.substring(Printable.boundary(text, to - length), to);
  }
}
