package dev.cqlvet.cql.ast;

/**
 * A run of characters in the text of one statement.
 *
 * @param start the offset of the first character
 * @param end the offset after the last character
 */
public record Range(int start, int end) {
  public Range through(Range last) {
    return new Range(start, last.end);
  }

  public String of(String text) {
    return text.substring(start, end);
  }
}
