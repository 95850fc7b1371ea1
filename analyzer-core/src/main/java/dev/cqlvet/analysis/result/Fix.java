package dev.cqlvet.analysis.result;

import dev.cqlvet.source.Span;
import java.util.List;

/**
 * Edits that remove a defect. They are applied together or not at all.
 *
 * @param title what they do, such as "add `IF EXISTS`"
 * @param safety whether a person must decide
 * @param edits one or more, which do not overlap
 */
public record Fix(String title, Safety safety, List<Edit> edits) {
  public Fix {
    edits = List.copyOf(edits);
  }

  /** Whether a fix can be applied unread. */
  public enum Safety {
    /** It does what the author evidently meant. */
    SAFE,
    /** It makes a choice that a person should check. */
    UNSAFE
  }

  /**
   * A replacement.
   *
   * @param span the characters to replace; empty for an insertion
   * @param replacement exactly what goes into the file, already escaped for a Java literal
   */
  public record Edit(Span span, String replacement) {}
}
