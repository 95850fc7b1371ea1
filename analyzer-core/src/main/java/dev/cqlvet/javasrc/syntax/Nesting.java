package dev.cqlvet.javasrc.syntax;

/**
 * Measures how deeply code nests, from its marks alone: JavaParser's time grows steeply with it.
 */
final class Nesting {
  /** Generated code stays under a hundred. */
  static final int LIMIT = 500;

  private int brackets;
  private int typeArguments;
  private int casts;
  private char previous;
  private boolean isTooDeep;

  /** Takes the first character of the next token. */
  void accept(char first) {
    switch (first) {
      case '(', '{', '[' -> brackets++;
      case ')', '}', ']' -> brackets--;
      default -> {}
    }
    typeArguments =
        switch (first) {
          case '<' -> typeArguments + 1;
          case '>' -> Math.max(0, typeArguments - 1);
          // Past one of these, an open angle was an operator.
          case '=',
              '(',
              ')',
              '{',
              ';',
              '&',
              '|',
              '0',
              '1',
              '2',
              '3',
              '4',
              '5',
              '6',
              '7',
              '8',
              '9' ->
              0;
          default -> typeArguments;
        };
    if (first == '(') {
      casts = previous == ')' ? casts + 1 : 0;
    }
    previous = first;
    isTooDeep |= brackets + typeArguments + casts > LIMIT;
  }

  boolean isTooDeep() {
    return isTooDeep;
  }
}
