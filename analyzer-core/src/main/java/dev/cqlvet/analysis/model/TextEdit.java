package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A change to the text of one statement, for a fix or for a demonstration. */
public record TextEdit(Range range, String replacement) {
  public static TextEdit insert(int offset, String text) {
    return new TextEdit(new Range(offset, offset), text);
  }

  public String apply(String text) {
    return text.substring(0, range.start()) + replacement + text.substring(range.end());
  }

  /** The edited text, in which the other characters keep their places in the file. */
  MappedText apply(MappedText text) {
    List<MappedText.Piece> pieces = new ArrayList<>(piecesOf(text, 0, range.start()));
    pieces.add(new MappedText.Generated(replacement, text.span(range.start(), range.end())));
    pieces.addAll(piecesOf(text, range.end(), text.text().length()));
    return new MappedText(pieces);
  }

  /** A part of a text after edits, which lie within that part and do not overlap. */
  public static String apply(List<TextEdit> edits, String text, Range part) {
    StringBuilder edited = new StringBuilder();
    int done = part.start();
    for (TextEdit edit :
        edits.stream().sorted(Comparator.comparingInt(each -> each.range.start())).toList()) {
      edited.append(text, done, edit.range.start()).append(edit.replacement);
      done = edit.range.end();
    }
    return edited.append(text, done, part.end()).toString();
  }

  private static List<MappedText.Piece> piecesOf(MappedText text, int from, int to) {
    List<MappedText.Piece> kept = new ArrayList<>();
    int start = 0;
    for (MappedText.Piece piece : text.pieces()) {
      int first = Math.max(from, start);
      start += piece.text().length();
      int last = Math.min(to, start);
      if (first < last) {
        kept.add(
            switch (piece) {
              case MappedText.Verbatim _ -> new MappedText.Verbatim(text.span(first, last));
              case MappedText.Generated(_, var at) ->
                  new MappedText.Generated(text.text().substring(first, last), at);
              case MappedText.Hole hole -> hole;
            });
      }
    }
    return kept;
  }
}
