package dev.cqlvet.analysis.suppress;

import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;

/**
 * A comment or an annotation that suppresses findings.
 *
 * @param written the directive itself, without its reason
 * @param rules the rules that it names, each where its id is written
 * @param reach the code that it covers
 * @param comment the comment that holds it, if that holds nothing else
 */
record Directive(Span written, List<Span> rules, Reach reach, Optional<Span> comment) {
  /** What a directive covers. */
  sealed interface Reach {}

  /** The whole file; every rule, if none is named. */
  record WholeFile() implements Reach {}

  /** A run of lines, with both ends. */
  record Lines(int first, int last) implements Reach {
    static Lines of(Span span) {
      return new Lines(span.line(), span.to().line());
    }

    Lines and(Lines other) {
      return new Lines(Math.min(first, other.first), Math.max(last, other.last));
    }
  }
}
