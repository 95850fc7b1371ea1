package dev.cqlvet.javasrc.syntax;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.Expression;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Parses the pieces of code in one file with JavaParser, and reports those that it cannot. */
record CodeParser(SourceFile source, Consumer<Problem> problems) {
  private static final ThreadLocal<JavaParser> PARSER = ThreadLocal.withInitial(CodeParser::parser);

  /** A body is parsed as a constructor's, which may hold any statement. */
  Stmt.Block block(Span braces) {
    Digest digest = new Digest("X()", braces, "");
    Optional<BodyDeclaration<?>> parsed = parse(digest, PARSER.get()::parseBodyDeclaration);
    return parsed.orElse(null) instanceof ConstructorDeclaration wrapper
        ? new Lowering(digest, this).statements().block(wrapper.getBody())
        : new Stmt.Block(List.of(new Stmt.Return(new Expr.Other(braces), braces)));
  }

  /** A field's initializer. Most are one string, which needs no parser. */
  Expr initializer(Span code) {
    Scanner scanner = new Scanner(code);
    if (scanner.next() == Scanner.Token.STRING && scanner.end() == code.end()) {
      return Literals.lower(code);
    }
    List<Expr> parsed = expressions(code);
    return parsed.isEmpty() ? new Expr.Other(code) : parsed.getFirst();
  }

  /** Expressions between commas. They are parsed as an array's members, which may be arrays too. */
  List<Expr> expressions(Span code) {
    Digest digest = new Digest("new X[]{", code, "}");
    Optional<Expression> parsed = parse(digest, PARSER.get()::parseExpression);
    return parsed.orElse(null) instanceof ArrayCreationExpr array
        ? new Lowering(digest, this)
            .expressions()
            .all(array.getInitializer().orElseThrow().getValues())
        : List.of();
  }

  /** The members of an annotation. */
  Map<String, Expr> members(Span annotation) {
    Digest digest = new Digest("", annotation, "");
    return parse(digest, PARSER.get()::parseAnnotation)
        .map(new Lowering(digest, this).expressions()::members)
        .orElse(Map.of());
  }

  private <T extends Node> Optional<T> parse(
      Digest digest, Function<String, ParseResult<T>> parser) {
    if (digest.isTooDeep()) {
      reportTooDeep();
      return Optional.empty();
    }
    ParseResult<T> result = parser.apply(digest.text());
    if (!result.isSuccessful()) {
      int column =
          result
              .getProblem(0)
              .getLocation()
              .flatMap(tokens -> tokens.getEnd().getRange())
              .map(range -> range.end.column)
              .orElse(1);
      reportInvalid(digest.span(column, column));
    }
    return result.getResult();
  }

  void reportTooDeep() {
    String message = "brackets, casts or types nest more than " + Nesting.LIMIT + " deep";
    problems.accept(new Problem(Problem.Kind.LIMIT, source.path(), message));
  }

  void reportInvalid(Span near) {
    String message = "not valid Java near line " + near.line();
    problems.accept(new Problem(Problem.Kind.UNPARSABLE, source.path(), message));
  }

  private static JavaParser parser() {
    ParserConfiguration configuration =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE)
            .setAttributeComments(false)
            .setDetectOriginalLineSeparator(false);
    // The level lets the grammar take `yield`; its validators are among the processors.
    configuration.getProcessors().clear();
    return new JavaParser(configuration);
  }
}
