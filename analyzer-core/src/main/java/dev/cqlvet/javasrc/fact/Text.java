package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A string: known pieces, each with its place in the source, and holes.
 *
 * @param segments in order
 * @param origin the literal, concatenation, call or builder chain that makes it
 */
public record Text(List<Segment> segments, Span origin) implements Value {
  private static final int LONGEST_NAME = 40;

  /** One part of a text. */
  public sealed interface Segment {}

  /** Known characters. */
  public record Known(MappedText.Piece piece) implements Segment {}

  /**
   * A part that is known only at run time.
   *
   * @param value what is joined in
   * @param at the expression
   * @param quoting who answers for the characters
   */
  public record Hole(Value value, Span at, Quoting quoting) implements Segment {}

  /** How a value gets into a text. */
  public enum Quoting {
    /** As its {@code toString()} gives it. */
    RAW,
    /** As one CQL name or term, quoted by a driver. */
    DRIVER
  }

  /** Characters that do not stand in the source as they are. */
  public static Text generated(String characters, Span at) {
    return new Text(List.of(new Known(new MappedText.Generated(characters, at))), at);
  }

  /** What Java's string conversion makes of a value. */
  public static Text of(Value value, Span at) {
    return switch (value) {
      case Text text -> text;
      case Constant constant -> generated(constant.value().toString(), at);
      default -> hole(value, at);
    };
  }

  private static Text hole(Value value, Span at) {
    return new Text(List.of(new Hole(value, at, Quoting.RAW)), at);
  }

  /** One name or term that a driver will quote. */
  public static Text quoted(Value value, Span at) {
    return new Text(List.of(new Hole(value, at, Quoting.DRIVER)), at);
  }

  public static Text join(List<Text> texts, Span origin) {
    return new Text(Segments.of(texts), origin);
  }

  public Text plus(Text next) {
    return join(List.of(this, next), origin);
  }

  public Text withOrigin(Span other) {
    return new Text(segments, other);
  }

  @Override
  public JavaType type() {
    return JavaType.STRING;
  }

  @Override
  public List<Value> parts() {
    List<Value> values = new ArrayList<>();
    for (Segment segment : segments) {
      if (segment instanceof Hole hole) {
        values.add(hole.value());
      }
    }
    return values;
  }

  /** The characters, with one {@link MappedText#HOLE} for each hole. */
  public String characters() {
    if (segments.size() == 1 && segments.getFirst() instanceof Known only) {
      return only.piece().text();
    }
    StringBuilder joined = new StringBuilder();
    for (Segment segment : segments) {
      if (segment instanceof Known known) {
        joined.append(known.piece().text());
      } else {
        joined.append(MappedText.HOLE);
      }
    }
    return joined.toString();
  }

  /** The length of {@link #characters()}. */
  public int length() {
    int length = 0;
    for (Segment segment : segments) {
      length += lengthOf(segment);
    }
    return length;
  }

  private static int lengthOf(Segment segment) {
    if (!(segment instanceof Known(MappedText.Piece piece))) {
      return 1;
    }
    return piece instanceof MappedText.Verbatim(Span span)
        ? span.end() - span.start()
        : piece.text().length();
  }

  /** The characters, if there is no hole. */
  public Optional<String> constant() {
    for (int i = 0; i < segments.size(); i++) {
      if (segments.get(i) instanceof Hole) {
        return Optional.empty();
      }
    }
    return Optional.of(characters());
  }

  /** The characters of a value, if it is a text without holes. */
  public static Optional<String> constantOf(Value value) {
    return value instanceof Text text ? text.constant() : Optional.empty();
  }

  /** The part between two offsets of {@link #characters()}. */
  public Text slice(int from, int to) {
    List<Segment> kept = new ArrayList<>();
    int start = 0;
    for (Segment segment : segments) {
      int length = lengthOf(segment);
      int first = Math.max(from - start, 0);
      int last = Math.min(to - start, length);
      if (first < last) {
        kept.add(
            segment instanceof Known known && last - first < length
                ? new Known(slice(known.piece(), first, last))
                : segment);
      }
      start += length;
    }
    return new Text(kept, origin);
  }

  private static MappedText.Piece slice(MappedText.Piece piece, int from, int to) {
    Span span = piece.span();
    return piece instanceof MappedText.Verbatim
        ? new MappedText.Verbatim(span.file().span(span.start() + from, span.start() + to))
        : new MappedText.Generated(piece.text().substring(from, to), span);
  }

  /** The same characters, for the CQL parser. */
  public MappedText mapped() {
    List<MappedText.Piece> pieces = new ArrayList<>();
    for (Segment segment : segments) {
      pieces.add(
          switch (segment) {
            case Known known -> known.piece();
            case Hole hole -> new MappedText.Hole(nameOf(hole), hole.at());
          });
    }
    return new MappedText(
        pieces.isEmpty() ? List.of(new MappedText.Generated("", origin)) : pieces);
  }

  /** The expression on one line; of a long one, both ends. */
  private static String nameOf(Hole hole) {
    String written = hole.at().text().lines().map(String::strip).collect(Collectors.joining());
    int excess = written.codePointCount(0, written.length()) - LONGEST_NAME;
    if (excess <= 0) {
      return written;
    }
    int cut = written.offsetByCodePoints(0, LONGEST_NAME / 2);
    return written.substring(0, cut)
        + "…"
        + written.substring(written.offsetByCodePoints(cut, excess + 1));
  }
}
