package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Range;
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
}
