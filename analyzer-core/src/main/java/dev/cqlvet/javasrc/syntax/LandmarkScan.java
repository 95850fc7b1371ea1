package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.javasrc.syntax.Landmarks.SuppressedWarning;
import dev.cqlvet.javasrc.syntax.Scanner.Token;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One pass over a file's tokens that finds its {@link Landmarks}. */
final class LandmarkScan {
  private static final Pattern COMMENT = Pattern.compile("//[^\r\n]*|/\\*(?s:.*?)(?:\\*/|\\z)");
  private static final Pattern CQL_COMMENT = Pattern.compile("(?<=\\s)(?://|--)[^\r\n\"\\\\]*");

  /** A statement or declaration that has begun. */
  private static final class Unit {
    private final List<Span> warnings = new ArrayList<>();
    private int start = -1;
    private int parentheses;
    private boolean inSuppressWarnings;
    private boolean isCase;
    private boolean declaresEnum;
    private boolean isEnumConstant;

    /** Whether a brace in it belongs to an expression, and so does not end it. */
    private boolean isExpression;
  }

  private final SourceFile file;
  private final Scanner scanner;
  private final List<Span> comments = new ArrayList<>();
  private final List<Span> statements = new ArrayList<>();
  private final List<SuppressedWarning> warnings = new ArrayList<>();
  private final Deque<Unit> enclosing = new ArrayDeque<>();
  private Unit unit = new Unit();
  private int previousEnd;

  LandmarkScan(SourceFile file) {
    this.file = file;
    this.scanner = new Scanner(file.text(), 0, file.text().length());
  }

  Landmarks run() {
    for (Token token = scanner.next(); token != Token.END; token = scanner.next()) {
      addComments(COMMENT, previousEnd, scanner.start());
      if (unit.start < 0 && !scanner.is("}")) {
        unit.start = scanner.start();
        unit.isCase = scanner.is("case") || scanner.is("default");
      }
      switch (token) {
        case WORD -> word();
        case STRING -> string();
        case MARK -> mark();
        case CHARACTER, END -> {}
      }
      previousEnd = scanner.end();
    }
    addComments(COMMENT, previousEnd, file.text().length());
    return new Landmarks(comments, statements, warnings);
  }

  private void addComments(Pattern pattern, int from, int to) {
    if (to - from > 1) {
      Matcher comment = pattern.matcher(file.text()).region(from, to);
      while (comment.find()) {
        comments.add(file.span(comment.start(), comment.end()));
      }
    }
  }

  private void word() {
    unit.inSuppressWarnings |= scanner.is("SuppressWarnings");
    if (unit.parentheses == 0) {
      unit.declaresEnum |= scanner.is("enum");
      unit.isExpression |=
          scanner.is("new") || scanner.is("return") || scanner.is("throw") || scanner.is("yield");
    }
  }

  private void string() {
    if (file.text().startsWith("\"\"\"", scanner.start())) {
      addComments(CQL_COMMENT, scanner.start(), scanner.end());
    } else if (unit.inSuppressWarnings || isInSuppressWarningsArray()) {
      Unit annotated = unit.inSuppressWarnings ? unit : enclosing.getFirst();
      annotated.warnings.add(
          file.span(scanner.start() + 1, Math.max(scanner.start() + 1, scanner.end() - 1)));
    }
  }

  private boolean isInSuppressWarningsArray() {
    return !enclosing.isEmpty() && enclosing.getFirst().inSuppressWarnings;
  }

  private void mark() {
    switch (scanner.first()) {
      case '(' -> unit.parentheses++;
      case ')' -> {
        unit.parentheses = Math.max(0, unit.parentheses - 1);
        unit.inSuppressWarnings = false;
      }
      case '{' -> open();
      case '}' -> close();
      default -> {
        if (unit.parentheses == 0) {
          markOutsideParentheses();
        }
      }
    }
  }

  private void markOutsideParentheses() {
    switch (scanner.first()) {
      case '=' -> unit.isExpression = true;
      case '-' -> unit.isExpression |= !unit.isCase && file.text().startsWith(">", scanner.end());
      case ';' -> endStatement(scanner.end());
      case ',' -> {
        if (unit.isEnumConstant) {
          endStatement(scanner.end());
          unit.isEnumConstant = true;
        }
      }
      default -> {}
    }
  }

  private void open() {
    unit.isExpression |= unit.isEnumConstant;
    if (isHeading(unit)) {
      statements.add(file.span(unit.start, scanner.end()));
    }
    enclosing.push(unit);
    unit = new Unit();
    unit.isEnumConstant = enclosing.getFirst().declaresEnum;
  }

  private void close() {
    // An array's elements are part of the statement around them; an enum's last constant is not.
    if (unit.isEnumConstant && unit.start >= 0) {
      endStatement(previousEnd);
    }
    if (!enclosing.isEmpty()) {
      unit = enclosing.pop();
      if (isHeading(unit)) {
        endUnit(scanner.end());
      }
    }
  }

  private static boolean isHeading(Unit unit) {
    return unit.parentheses == 0 && !unit.isExpression;
  }

  private void endStatement(int end) {
    statements.add(file.span(unit.start, end));
    endUnit(end);
  }

  private void endUnit(int end) {
    Span whole = file.span(unit.start, end);
    unit.warnings.forEach(name -> warnings.add(new SuppressedWarning(name, whole)));
    unit = new Unit();
  }
}
