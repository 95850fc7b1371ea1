package dev.cqlvet.source;

/**
 * A run of characters in a file. Spans sort by path, then by place.
 *
 * @param file where the characters are
 * @param start the offset of the first character
 * @param end the offset after the last character
 */
public record Span(SourceFile file, int start, int end) implements Comparable<Span> {
  public Position from() {
    return file.position(start);
  }

  public Position to() {
    return file.position(end);
  }

  public int line() {
    return from().line();
  }

  public String text() {
    return file.text().substring(start, end);
  }

  public boolean contains(Span other) {
    return file.equals(other.file) && start <= other.start && other.end <= end;
  }

  @Override
  public int compareTo(Span other) {
    int byPath = file.path().compareTo(other.file.path());
    if (byPath != 0) {
      return byPath;
    }
    return start != other.start ? Integer.compare(start, other.start) : end - other.end;
  }

  @Override
  public String toString() {
    Position from = from();
    return file.path() + ":" + from.line() + ":" + from.column();
  }
}
