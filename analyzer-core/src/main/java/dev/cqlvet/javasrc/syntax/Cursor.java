package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Span;
import java.util.function.Supplier;

/** A place among the tokens of some declarations, and the ways to move on from it. */
final class Cursor {
  /** The tokens are not what Java allows here. */
  static final class Unexpected extends RuntimeException {
    Unexpected() {
      super(null, null, false, false);
    }
  }

  /** The tokens nest past the limit. */
  static final class TooDeep extends RuntimeException {
    TooDeep() {
      super(null, null, false, false);
    }
  }

  private final Span range;
  private final Scanner scanner;
  private Scanner.Token token;
  private int previousEnd;
  private int depth;

  Cursor(Span range) {
    this.range = range;
    this.scanner = new Scanner(range);
    this.token = scanner.next();
  }

  /** Another cursor, at the next token. */
  Cursor ahead() {
    return new Cursor(range.file().span(scanner.end(), range.end()));
  }

  boolean atEnd() {
    return token == Scanner.Token.END;
  }

  boolean atWord() {
    return token == Scanner.Token.WORD;
  }

  boolean at(char mark) {
    return token == Scanner.Token.MARK && scanner.first() == mark;
  }

  boolean at(String word) {
    return scanner.is(word);
  }

  int offset() {
    return scanner.start();
  }

  /** The token's place. */
  Span here() {
    return range.file().span(scanner.start(), scanner.end());
  }

  /** The place from an offset to the last token that was passed. */
  Span since(int offset) {
    return range.file().span(offset, Math.max(offset, previousEnd));
  }

  void advance() {
    previousEnd = scanner.end();
    token = scanner.next();
  }

  /** Passes the token if it is this mark. */
  boolean take(char mark) {
    boolean found = at(mark);
    if (found) {
      advance();
    }
    return found;
  }

  /** Passes the token if it is this word. */
  boolean take(String word) {
    boolean found = at(word);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(char mark) {
    if (!take(mark)) {
      throw new Unexpected();
    }
  }

  /** Passes a word, and gives its place. */
  Span word() {
    if (!atWord()) {
      throw new Unexpected();
    }
    Span word = here();
    advance();
    return word;
  }

  /** Passes the token, or all up to its partner if it opens braces or parentheses. */
  Span skip() {
    int start = offset();
    if (atEnd() || ((at('{') || at('(')) && !scanner.skipBrackets())) {
      throw new Unexpected();
    }
    advance();
    return since(start);
  }

  /** Passes what is left of a member: all up to a semicolon, or to the end of a body. */
  void skipMember() {
    boolean ended = false;
    while (!ended && !atEnd()) {
      ended = at(';') || at('}') || (at('{') && scanner.skipBrackets());
      advance();
    }
  }

  /** Passes all that is left. */
  void finish() {
    while (!atEnd()) {
      advance();
    }
  }

  /** Reads something that may hold more of its own kind. */
  <T> T nested(Supplier<T> reader) {
    if (++depth > Nesting.LIMIT) {
      throw new TooDeep();
    }
    try {
      return reader.get();
    } finally {
      depth--;
    }
  }
}
