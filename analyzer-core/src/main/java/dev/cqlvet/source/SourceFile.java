package dev.cqlvet.source;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text of one file, with its line endings as they were saved. Equal when the paths are. */
public final class SourceFile {
  private final String path;
  private final String text;
  private volatile int @Nullable [] lineStarts;

  /**
   * Makes a file from its text.
   *
   * @param path as reports show it: relative to the project's root, with forward slashes
   * @param text without a byte order mark
   */
  public SourceFile(String path, String text) {
    this.path = path;
    this.text = text;
  }

  public String path() {
    return path;
  }

  public String text() {
    return text;
  }

  public Span span(int start, int end) {
    return new Span(this, start, end);
  }

  public Position position(int offset) {
    int[] starts = lineStarts();
    int found = Arrays.binarySearch(starts, offset);
    int index = found >= 0 ? found : -found - 2;
    return new Position(index + 1, offset - starts[index] + 1);
  }

  public int offset(Position position) {
    return Math.min(text.length(), lineStarts()[position.line() - 1] + position.column() - 1);
  }

  public int lineCount() {
    return lineStarts().length;
  }

  /** The line with this number, counted from 1, without its ending. */
  public Span line(int number) {
    int[] starts = lineStarts();
    int start = starts[number - 1];
    int end = number < starts.length ? starts[number] : text.length();
    while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return span(start, end);
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      IntStream.Builder found = IntStream.builder().add(0);
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
          found.add(i + 1);
        }
      }
      starts = found.build().toArray();
      lineStarts = starts;
    }
    return starts;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceFile file && path.equals(file.path);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }

  @Override
  public String toString() {
    return path;
  }
}
