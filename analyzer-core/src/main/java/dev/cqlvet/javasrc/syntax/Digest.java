package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.Arrays;

/**
 * A part of a file boiled down for JavaParser, whose time goes by tokens, blanks included: one
 * line, no comments, no layout, and every string empty. It remembers where each character came
 * from.
 */
final class Digest {

  private final SourceFile file;
  private final StringBuilder text = new StringBuilder();
  private int[] offsets = new int[256];
  private int previousEnd = -1;
  private final Nesting nesting = new Nesting();

  /** Some code, between two texts that make it whole for the parser. */
  Digest(String before, Span code, String after) {
    this.file = code.file();
    add(before, code.start());
    Scanner scanner = new Scanner(code);
    for (Scanner.Token token = scanner.next(); token != Scanner.Token.END; token = scanner.next()) {
      if (scanner.is("enum")) {
        skipLocalEnum(scanner);
      } else {
        add(token, scanner);
      }
    }
    add(after, code.end() - 1);
  }

  /** JavaParser cannot parse one; without it, only its constants are unknown. */
  private static void skipLocalEnum(Scanner scanner) {
    while (scanner.next() != Scanner.Token.END) {
      if (scanner.is("{")) {
        scanner.skipBrackets();
        return;
      }
    }
  }

  String text() {
    return text.toString();
  }

  boolean isTooDeep() {
    return nesting.isTooDeep();
  }

  /** The place in the file of the characters between two columns, counted from 1, both included. */
  Span span(int firstColumn, int lastColumn) {
    int last = text.length() - 1;
    return file.span(
        offsets[Math.clamp(firstColumn - 1, 0, last)],
        offsets[Math.clamp(lastColumn - 1, 0, last)] + 1);
  }

  private void add(Scanner.Token token, Scanner scanner) {
    char first = scanner.first();
    if (scanner.start() > previousEnd && !text.isEmpty() && wouldFuse(token, first)) {
      add(' ', scanner.start());
    }
    if (token == Scanner.Token.STRING) {
      add('"', scanner.start());
      add('"', scanner.end() - 1);
    } else {
      for (int at = scanner.start(); at < scanner.end(); at++) {
        add(file.text().charAt(at), at);
      }
    }
    previousEnd = scanner.end();
    nesting.accept(first);
  }

  private boolean wouldFuse(Scanner.Token token, char first) {
    char last = text.charAt(text.length() - 1);
    return token == Scanner.Token.WORD
        ? Character.isJavaIdentifierPart(last) || last > '~'
        : "+-<>=&|*/!?:".indexOf(first) >= 0 && "+-<>=&|*/!?:".indexOf(last) >= 0;
  }

  private void add(String characters, int offset) {
    for (int i = 0; i < characters.length(); i++) {
      add(characters.charAt(i), offset);
    }
  }

  private void add(char c, int offset) {
    if (text.length() == offsets.length) {
      offsets = Arrays.copyOf(offsets, offsets.length * 2);
    }
    offsets[text.length()] = offset;
    text.append(c);
  }
}
