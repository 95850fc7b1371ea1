package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Decodes a string literal or text block into pieces that point at its characters. */
final class StringLiteral {
  private final SourceFile file;
  private final String source;
  private final List<Text.Segment> segments = new ArrayList<>();

  private StringLiteral(SourceFile file) {
    this.file = file;
    this.source = file.text();
  }

  /** Decodes the literal at this place, quotes included. */
  static Text decode(Span literal) {
    StringLiteral decoder = new StringLiteral(literal.file());
    if (literal.end() - literal.start() >= 6
        && decoder.source.startsWith("\"\"\"", literal.start())) {
      decoder.block(literal.start() + 3, literal.end() - 3);
    } else {
      decoder.line(literal.start() + 1, literal.end() - 1);
    }
    return new Text(List.copyOf(decoder.segments), literal);
  }

  private void block(int from, int to) {
    List<Span> lines = new ArrayList<>();
    for (int number = file.position(from).line() + 1; number <= file.position(to).line(); ) {
      Span line = file.line(number++);
      lines.add(file.span(line.start(), Math.min(line.end(), to)));
    }
    int indent = Integer.MAX_VALUE;
    for (Span line : lines) {
      String text = line.text();
      if (!text.isBlank() || line.end() == to) {
        indent = Math.min(indent, text.length() - text.stripLeading().length());
      }
    }
    for (Span line : lines) {
      int end = line.start() + line.text().stripTrailing().length();
      boolean joined = line(Math.min(line.start() + indent, end), end);
      if (!joined && line.end() != to) {
        add(new MappedText.Generated("\n", file.span(line.end(), line.end())));
      }
    }
  }

  /** True if the line ends in a backslash, which joins it to the next. */
  private boolean line(int from, int to) {
    int at = from;
    while (at < to) {
      int escape = source.indexOf('\\', at, to);
      int plainEnd = escape < 0 ? to : escape;
      if (plainEnd > at) {
        add(new MappedText.Verbatim(file.span(at, plainEnd)));
      }
      if (escape == to - 1) {
        return true;
      }
      at = escape < 0 ? to : escape(escape, to);
    }
    return false;
  }

  private int escape(int start, int limit) {
    int end = start + 2;
    char kind = source.charAt(start + 1);
    if (kind == 'u') {
      end = Math.min(start + 6, limit);
    } else if (isOctal(kind)) {
      int longest = Math.min(start + (kind <= '3' ? 4 : 3), limit);
      while (end < longest && isOctal(source.charAt(end))) {
        end++;
      }
    }
    add(new MappedText.Generated(unescape(source.substring(start, end)), file.span(start, end)));
    return end;
  }

  /** The character for one escape. One that Java would refuse stays as it is written. */
  static String unescape(String escape) {
    try {
      return escape.startsWith("\\u")
          ? String.valueOf((char) Integer.parseInt(escape.substring(2), 16))
          : escape.translateEscapes();
    } catch (IllegalArgumentException _) {
      return escape;
    }
  }

  private static boolean isOctal(char c) {
    return c >= '0' && c <= '7';
  }

  private void add(MappedText.Piece piece) {
    segments.add(new Text.Known(piece));
  }
}
