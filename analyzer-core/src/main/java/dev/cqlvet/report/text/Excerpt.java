package dev.cqlvet.report.text;

import dev.cqlvet.analysis.result.Passwords;
import dev.cqlvet.source.SourceFile;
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
    SourceFile file = span.file();
    Span line = file.line(number);
    String text = file.text();
    int from = Math.clamp(span.start(), line.start(), line.end());
    int to = Math.clamp(span.end(), from, line.end());
    while (span.start() < line.start() && from < to && Character.isWhitespace(text.charAt(from))) {
      from++;
    }
    int context = line.end() - line.start() > LONGEST_LINE ? CONTEXT : LONGEST_LINE;
    int longestMark = line.end() - line.start() > LONGEST_LINE ? LONGEST_MARK : LONGEST_LINE;
    String marked =
        to - from <= longestMark
            ? quote(file, from, to)
            : head(file, from, to, longestMark - CONTEXT)
                + quote(file, Printable.boundary(text, to - CONTEXT), to);
    return new Excerpt(
        number,
        tail(file, line.start(), from, context),
        marked,
        head(file, to, line.end(), context));
  }

  private static String head(SourceFile file, int from, int to, int length) {
    return to - from <= length
        ? quote(file, from, to)
        : quote(file, from, Printable.boundary(file.text(), from + length)) + Printable.GAP;
  }

  private static String tail(SourceFile file, int from, int to, int length) {
    return to - from <= length
        ? quote(file, from, to)
        : Printable.GAP + quote(file, Printable.boundary(file.text(), to - length), to);
  }

  private static String quote(SourceFile file, int from, int to) {
    return Printable.line(Passwords.hide(file.span(from, to)));
  }
}
