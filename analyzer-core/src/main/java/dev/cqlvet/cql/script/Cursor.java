package dev.cqlvet.cql.script;

import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Walks a script token by token, collecting the comments and placeholders that it passes. */
final class Cursor {
  private final SourceFile file;
  private final String text;
  private final String toolsComment;
  private final List<Script.Comment> comments = new ArrayList<>();
  private final List<Placeholder> placeholders = new ArrayList<>();
  private int start;
  private int end;
  private int lastEnd;
  private boolean firstOnLine = true;

  Cursor(SourceFile file) {
    this.file = file;
    this.text = file.text();
    this.toolsComment = commentMark(file);
    advance();
  }

  /**
   * Velocity and Play's evolutions have line comments of their own, which no server gets to see.
   */
  private static String commentMark(SourceFile file) {
    if (file.path().endsWith(".vm")) {
      return "##";
    }
    return file.text().startsWith("#") && file.text().contains("!Ups") ? "# " : "--";
  }

  static boolean isWordPart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  }

  static int wordEnd(String text, int from) {
    int end = from;
    while (end < text.length() && isWordPart(text.charAt(end))) {
      end++;
    }
    return end;
  }

  boolean atEnd() {
    return start == text.length();
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  boolean isFirstOnLine() {
    return firstOnLine;
  }

  /** Whether the token is this word, in any letter case, or this symbol. */
  boolean is(String token) {
    return end - start == token.length()
        && text.regionMatches(true, start, token, 0, token.length());
  }

  String lowerCase() {
    return text.substring(start, end).toLowerCase(Locale.ROOT);
  }

  /** Takes the comments that were passed since the last call. */
  List<Script.Comment> takeComments() {
    List<Script.Comment> taken = List.copyOf(comments);
    comments.clear();
    return taken;
  }

  /** Whether a tool's heading stands between the last token and this one. */
  boolean followsHeading() {
    return !comments.isEmpty()
        && comments.reversed().stream()
            .takeWhile(comment -> comment.span().start() >= lastEnd)
            .anyMatch(comment -> Heading.of(comment).isPresent());
  }

  /** Goes on after the next line that starts with a mark, or at the end if none does. */
  void skipPastLine(String mark) {
    int line = text.indexOf("\n" + mark, start);
    end = line < 0 ? text.length() : line + 1 + mark.length();
    advance();
  }

  /** Makes the token reach to the end of its line, whatever stands there. */
  void takeLine() {
    end = lineEnd(start);
  }

  /** Takes the placeholders that were met before an offset. */
  List<Placeholder> takePlaceholders(int before) {
    int count = placeholders.size();
    while (count > 0 && placeholders.get(count - 1).start() >= before) {
      count--;
    }
    List<Placeholder> taken = List.copyOf(placeholders.subList(0, count));
    placeholders.subList(0, count).clear();
    return taken;
  }

  /** Whether the token is a placeholder. */
  boolean isPlaceholder() {
    return !placeholders.isEmpty()
        && placeholders.getLast().start() == start
        && placeholders.getLast().isSure();
  }

  void advance() {
    firstOnLine = end == 0;
    lastEnd = end;
    start = end;
    skipBlanks();
    end = atEnd() ? start : tokenEnd();
  }

  private void skipBlanks() {
    while (start < text.length()) {
      char c = text.charAt(start);
      if (c == '\n' || c == '\r') {
        firstOnLine = true;
        start++;
      } else if (c == ' ' || c == '\t') {
        start++;
      } else if (!((c == '-' || c == '/' || c == '#') && skipComment())) {
        return;
      }
    }
  }

  private boolean skipComment() {
    int bodyEnd;
    int commentEnd;

    if (text.startsWith("--", start)
        || text.startsWith("//", start)
        || text.startsWith(toolsComment, start)) {
      bodyEnd = lineEnd(start);
      commentEnd = bodyEnd;
    } else {
      bodyEnd = text.startsWith("/*", start) ? text.indexOf("*/", start + 2) : -1;
      commentEnd = bodyEnd + 2;
    }
    if (bodyEnd < 0) {
      return false;
    }
    comments.add(
        new Script.Comment(
            text.substring(start + 2, bodyEnd).strip(), file.span(start, commentEnd)));
    start = commentEnd;
    return true;
  }

  private int tokenEnd() {
    char c = text.charAt(start);
    if (c == '\'' || c == '"') {
      return quotedEnd(String.valueOf(c));
    }
    if (c == '$' && text.startsWith("$$", start)) {
      return quotedEnd("$$");
    }
    if (c == '/' && text.startsWith("/*", start)) {
      return text.length();
    }
    Optional<Placeholder> placeholder = Placeholder.inCode(text, start);
    if (placeholder.isPresent()) {
      placeholders.add(placeholder.get());
      return placeholder.get().end();
    }
    return Math.max(start + 1, wordEnd(text, start));
  }

  /**
   * A doubled quote reads as two strings side by side. A quote that is never closed hides nothing.
   */
  private int quotedEnd(String quote) {
    int from = start + quote.length();
    int close = text.indexOf(quote, from);
    Optional<Placeholder> whole =
        close < 0 ? Optional.empty() : Placeholder.asString(text, from, close);
    int before = placeholders.size();
    for (int at = from; at < close; at++) {
      Optional<Placeholder> placeholder = Placeholder.inString(text, at);
      // The quote in `'{{ lookup('dc') }}'` is gone before the server sees the string.
      if (placeholder.isPresent()
          && (placeholder.get().end() <= close || text.startsWith("{{ ", at))) {
        placeholders.add(placeholder.get());
        at = placeholder.get().end() - 1;
        close = text.indexOf(quote, at);
      }
    }
    if (placeholders.size() == before) {
      whole.ifPresent(placeholders::add);
    }
    return close < 0 ? from : close + quote.length();
  }

  private int lineEnd(int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
      at++;
    }
    return at;
  }
}
