package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Span;

/** Walks Java text one word, literal or mark at a time, passing over comments and white space. */
final class Scanner {
  /** The sorts of token. An operator is as many marks as it has characters. */
  enum Token {
    WORD,
    STRING,
    CHARACTER,
    MARK,
    END
  }

  private final String text;
  private final int limit;
  private int start;
  private int end;

  Scanner(String text, int from, int to) {
    this.text = text;
    this.end = from;
    this.limit = to;
  }

  Scanner(Span range) {
    this(range.file().text(), range.start(), range.end());
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  char first() {
    return text.charAt(start);
  }

  boolean is(String word) {
    return end - start == word.length() && text.startsWith(word, start);
  }

  Token next() {
    start = skipBlanks(end);
    end = start;
    if (start >= limit) {
      return Token.END;
    }
    char first = text.charAt(end++);
    if (isWordPart(first)) {
      while (end < limit && isWordPart(text.charAt(end))) {
        end++;
      }
      return Token.WORD;
    }
    if (first == '"') {
      end = text.startsWith("\"\"", end) ? endOfBlock(end + 2) : endOfQuote(end, '"');
      return Token.STRING;
    }
    if (first == '\'') {
      end = endOfQuote(end, '\'');
      return Token.CHARACTER;
    }
    return Token.MARK;
  }

  /**
   * From an opening brace or parenthesis, moves to the one that closes it. If there is none, it
   * moves to the end and gives false.
   */
  boolean skipBrackets() {
    char opening = first();
    char closing = opening == '{' ? '}' : ')';
    int depth = 1;
    for (int at = end; at < limit; ) {
      char c = text.charAt(at++);
      if (c == opening) {
        depth++;
      } else if (c == closing && --depth == 0) {
        start = at - 1;
        end = at;
        return true;
      } else if (c == '"' || c == '\'' || c == '/') {
        at = endOfSkipped(at - 1);
      }
    }
    end = limit;
    return false;
  }

  private int endOfSkipped(int at) {
    char c = text.charAt(at);
    if (c == '/') {
      return Math.max(at + 1, skipBlanks(at));
    }
    return text.startsWith("\"\"\"", at) ? endOfBlock(at + 3) : endOfQuote(at + 1, c);
  }

  private int skipBlanks(int from) {
    int at = from;
    while (at < limit) {
      char c = text.charAt(at);
      if (c <= ' ') {
        at++;
      } else if (c == '/' && text.startsWith("/", at + 1)) {
        while (at < limit && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
          at++;
        }
      } else if (c == '/' && text.startsWith("*", at + 1)) {
        int close = text.indexOf("*/", at + 2);
        at = close < 0 ? limit : close + 2;
      } else {
        break;
      }
    }
    return at;
  }

  private int endOfQuote(int from, char quote) {
    int at = from;
    while (at < limit && text.charAt(at) != quote && text.charAt(at) != '\n') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at + 1, limit);
  }

  private int endOfBlock(int from) {
    int at = from;
    while (at < limit && !text.startsWith("\"\"\"", at)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at + 3, limit);
  }

  private static boolean isWordPart(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= '0' && c <= '9')
        || c == '_'
        || c == '$'
        || c > '~';
  }
}
