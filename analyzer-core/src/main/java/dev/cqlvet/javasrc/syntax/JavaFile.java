package dev.cqlvet.javasrc.syntax;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The outline of a Java file. Parsing never throws: what is left out is told as a problem. */
public record JavaFile(SourceFile source, Header header, List<Declaration.Type> types) {
  private static final ThreadLocal<JavaParser> PARSER = ThreadLocal.withInitial(JavaFile::parser);

  /** Parses the outline now, and each body when it is asked for. */
  public static JavaFile parse(SourceFile source, Consumer<Problem> problems) {
    Header header = Header.of(source.text());
    Digest digest = Digest.outline(source, header.end());
    Lowering lowering =
        new Lowering(digest, braces -> new Body(braces, () -> parseBody(braces, problems)));
    List<Declaration.Type> types =
        parse(digest, PARSER.get()::parse, source, problems)
            .map(CompilationUnit::getTypes)
            .map(lowering.declarations()::types)
            .orElse(List.of());
    return new JavaFile(source, header, types);
  }

  private static Stmt.Block parseBody(Span braces, Consumer<Problem> problems) {
    Digest digest = Digest.body(braces);
    Function<String, ParseResult<BodyDeclaration<?>>> parser = PARSER.get()::parseBodyDeclaration;
    return parse(digest, parser, braces.file(), problems).orElse(null)
            instanceof ConstructorDeclaration wrapper
        ? new Lowering(digest, null).statements().block(wrapper.getBody())
        : new Stmt.Block(List.of(new Stmt.Return(new Expr.Other(braces), braces)));
  }

  private static <T extends Node> Optional<T> parse(
      Digest digest,
      Function<String, ParseResult<T>> parser,
      SourceFile source,
      Consumer<Problem> problems) {
    if (digest.isTooDeep()) {
      String message = "brackets, casts or types nest more than " + Nesting.LIMIT + " deep";
      problems.accept(new Problem(Problem.Kind.LIMIT, source.path(), message));
      return Optional.empty();
    }
    ParseResult<T> result = parser.apply(digest.text());
    if (!result.isSuccessful()) {
      String message = "not valid Java" + place(result.getProblem(0), digest);
      problems.accept(new Problem(Problem.Kind.UNPARSABLE, source.path(), message));
    }
    return result.getResult();
  }

  private static String place(com.github.javaparser.Problem problem, Digest digest) {
    return problem
        .getLocation()
        .flatMap(tokens -> tokens.getEnd().getRange())
        .map(range -> " near line " + digest.span(range.end.column, range.end.column).line())
        .orElse("");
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
