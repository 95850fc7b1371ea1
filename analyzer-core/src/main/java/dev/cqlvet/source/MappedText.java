package dev.cqlvet.source;

import java.util.List;
import java.util.Optional;

/**
 * Text put together from pieces, each of which remembers where it is written. It takes an offset in
 * a CQL statement back to a character of a script, of a Java literal, or to a builder's call.
 */
public final class MappedText {
  /** Stands in the text for a part that is known only at run time. */
  public static final char HOLE = '\uFFFC';

  /** One part of the text. */
  public sealed interface Piece {
    String text();

    Span span();
  }

  /** Characters that stand in the file exactly as they do in the text. */
  public record Verbatim(Span span) implements Piece {
    @Override
    public String text() {
      return span.text();
    }
  }

  /** Characters that something else in the file produces: an escape, a number, a builder's call. */
  public record Generated(String text, Span span) implements Piece {}

  /** A part that is known only at run time, and the name under which reports show it. */
  public record Hole(String name, Span span) implements Piece {
    @Override
    public String text() {
      return String.valueOf(HOLE);
    }
  }

  private final List<Piece> pieces;
  private final int[] starts;
  private final String text;

  /** Joins one or more pieces. */
  public MappedText(List<? extends Piece> pieces) {
    this.pieces = List.copyOf(pieces);
    this.starts = new int[pieces.size()];
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < starts.length; i++) {
      starts[i] = joined.length();
      joined.append(this.pieces.get(i).text());
    }
    this.text = joined.toString();
  }

  public static MappedText of(Span span) {
    return new MappedText(List.of(new Verbatim(span)));
  }

  /** Whether a text, or a name taken from one, has a part that is known only at run time. */
  public static boolean hasHole(String text) {
    return text.indexOf(HOLE) >= 0;
  }

  /** The text, with one {@link #HOLE} for each hole. */
  public String text() {
    return text;
  }

  public List<Piece> pieces() {
    return pieces;
  }

  /** The text for people to read, with each hole as <code>${name}</code>. */
  public String display() {
    StringBuilder shown = new StringBuilder();
    for (Piece piece : pieces) {
      shown.append(piece instanceof Hole hole ? "${" + hole.name() + "}" : piece.text());
    }
    return shown.toString();
  }

  public Piece pieceAt(int offset) {
    return pieces.get(indexAt(offset));
  }

  /**
   * Where a part of the text is written. If its pieces stand apart, as a constant from elsewhere
   * does, this is the run of neighbouring pieces that starts with the first.
   */
  public Span span(int from, int to) {
    int first = indexAt(from);
    Span found = clip(first, from, to);
    for (int i = first + 1; i < starts.length && starts[i] < to; i++) {
      Span next = clip(i, from, to);
      if (next.file().equals(found.file())
          && next.start() >= found.start()
          && next.line() <= found.to().line() + 1) {
        found = found.file().span(found.start(), Math.max(found.end(), next.end()));
      }
    }
    return found;
  }

  /** Where a part of the text is written, if editing just those characters would change it. */
  public Optional<Span> editable(int from, int to) {
    int index = indexAt(from == to && from > 0 ? from - 1 : from);
    return pieces.get(index) instanceof Verbatim(Span span)
            && to - starts[index] <= span.end() - span.start()
        ? Optional.of(clip(index, from, to))
        : Optional.empty();
  }

  private Span clip(int index, int from, int to) {
    Span span = pieces.get(index).span();
    if (!(pieces.get(index) instanceof Verbatim)) {
      return span;
    }
    int shift = span.start() - starts[index];
    return span.file()
        .span(
            Math.clamp(from + shift, span.start(), span.end()),
            Math.clamp(to + shift, span.start(), span.end()));
  }

  private int indexAt(int offset) {
    int low = 0;
    int high = starts.length - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (starts[middle] <= offset) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  @Override
  public String toString() {
    return display();
  }
}
