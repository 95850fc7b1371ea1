package dev.cqlvet.javasrc.syntax;

/** Follows the tokens of a class's members, to tell a method's brace from any other. */
final class MemberStart {
  private int brackets;
  private boolean declaresType;
  private boolean declaresEnum;
  private boolean inEnumConstants;
  private boolean inAnnotationType;
  private boolean inValue;
  private int wordsSinceRecord = -1;
  private char previous;

  /** Takes the next token. True if it opens a body, which the caller then skips. */
  boolean opensBody(Scanner.Token token, Scanner scanner) {
    char before = previous;
    previous = scanner.first();
    if (token == Scanner.Token.WORD && brackets == 0 && before != '.') {
      inValue |= before == ')' && scanner.is("default") && inAnnotationType;
      inAnnotationType |= before == '@' && scanner.is("interface");
      word(scanner);
    }
    return token == Scanner.Token.MARK && mark(scanner.first());
  }

  private void word(Scanner scanner) {
    declaresEnum |= scanner.is("enum");
    declaresType |= declaresEnum || scanner.is("class") || scanner.is("interface");
    wordsSinceRecord = scanner.is("record") ? 0 : wordsSinceRecord == 0 ? 1 : -1;
  }

  private boolean mark(char c) {
    // "record" is a keyword only before a name and its components.
    declaresType |= brackets == 0 && wordsSinceRecord == 1 && (c == '(' || c == '<');
    wordsSinceRecord = -1;
    boolean plain = brackets == 0 && !inValue && !inEnumConstants;
    if (c == '{' && plain) {
      boolean body = !declaresType;
      inEnumConstants = declaresEnum;
      restart();
      return body;
    }
    if (c == '(' || c == '{') {
      brackets++;
    } else if (brackets > 0) {
      brackets -= c == ')' || c == '}' ? 1 : 0;
    } else if (c == '=') {
      inValue = true;
    } else if (c == ';' || c == '}') {
      inEnumConstants = false;
      restart();
    }
    return false;
  }

  private void restart() {
    declaresType = false;
    declaresEnum = false;
    inValue = false;
  }
}
