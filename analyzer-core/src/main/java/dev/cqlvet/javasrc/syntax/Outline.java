package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.javasrc.syntax.Declaration.Kind;
import dev.cqlvet.javasrc.syntax.Declaration.Method;
import dev.cqlvet.javasrc.syntax.Declaration.Modifier;
import dev.cqlvet.javasrc.syntax.Declaration.TypeParameter;
import dev.cqlvet.javasrc.syntax.Declaration.Variable;
import dev.cqlvet.javasrc.syntax.Signatures.Parameters;
import dev.cqlvet.javasrc.syntax.Signatures.Prefix;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Skims types and their members, and passes over the code in them. Most files are opened for one
 * constant or one getter's type, so JavaParser is given a body or an initializer only on demand.
 */
public final class Outline {
  private static final Map<String, Kind> KINDS =
      Map.of(
          "class",
          Kind.CLASS,
          "interface",
          Kind.INTERFACE,
          "enum",
          Kind.ENUM,
          "record",
          Kind.RECORD);
  private static final Set<Modifier> CONSTANT = Set.of(Modifier.STATIC, Modifier.FINAL);
  private static final Set<Modifier> ENUM_CONSTANT =
      Set.of(Modifier.STATIC, Modifier.FINAL, Modifier.ENUM_CONSTANT);

  private final Cursor cursor;
  private final Signatures signatures;
  private final CodeParser parser;
  private boolean isDamaged;

  Outline(Span range, CodeParser parser) {
    this.cursor = new Cursor(range);
    this.signatures = new Signatures(cursor, parser);
    this.parser = parser;
  }

  /** The types of a file. This never throws: what is left out is told as a problem. */
  public static List<Declaration.Type> of(
      SourceFile source, Header header, Consumer<Problem> problems) {
    Span declarations = source.span(header.end(), source.text().length());
    return new Outline(declarations, new CodeParser(source, problems)).types();
  }

  /**
   * The types in the range. The members of a compact source file make one, named as the file is.
   */
  List<Declaration.Type> types() {
    String path = parser.source().path();
    String name = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    if (name.endsWith("-info")) {
      return List.of();
    }
    Declaration.Type whole = filled(Declaration.Type.plain(name, List.of(), cursor.here()));
    while (!cursor.atEnd()) {
      recover();
      filled(whole);
    }
    return whole.methods().isEmpty() || isDamaged ? whole.nested() : List.of(whole);
  }

  /** The anonymous class whose members are in the range. */
  Declaration.Type anonymous(TypeName supertype, Span at) {
    return filled(Declaration.Type.plain("", List.of(supertype), at));
  }

  /** Reads members up to a closing brace. One that is damaged does not hide the next. */
  private Declaration.Type filled(Declaration.Type type) {
    while (!cursor.atEnd() && !cursor.at('}')) {
      try {
        if (!cursor.take(';')) {
          member(type);
        }
      } catch (Cursor.Unexpected _) {
        recover();
      } catch (Cursor.TooDeep _) {
        parser.reportTooDeep();
        cursor.finish();
        isDamaged = true;
      }
    }
    return type;
  }

  private void recover() {
    if (!isDamaged) {
      parser.reportInvalid(cursor.here());
    }
    isDamaged = true;
    cursor.skipMember();
  }

  private void member(Declaration.Type owner) {
    int start = cursor.offset();
    Prefix prefix = signatures.prefix();
    cursor.take('@');
    Kind kind = cursor.atWord() ? KINDS.get(cursor.here().text()) : null;
    if (kind != null && cursor.ahead().atWord()) {
      cursor.advance();
      owner.nested().add(cursor.nested(() -> type(kind, prefix)));
    } else if (cursor.at('{')) {
      Body body = body();
      owner
          .methods()
          .add(
              new Method(
                  Method.INITIALIZER,
                  List.of(),
                  List.of(),
                  false,
                  TypeName.INFERRED,
                  body,
                  prefix.modifiers(),
                  List.of(),
                  cursor.since(start)));
    } else {
      namedMember(owner, prefix, signatures.typeParameters());
    }
  }

  private void namedMember(Declaration.Type owner, Prefix prefix, List<TypeParameter> variables) {
    Span first = cursor.here();
    TypeName type = signatures.type();
    if (cursor.at('{') && owner.kind() == Kind.RECORD) {
      // A compact constructor only checks or cleans what it is given.
      cursor.skip();
    } else if (cursor.at('(')) {
      owner.methods().add(method(Method.CONSTRUCTOR, first, TypeName.INFERRED, variables, prefix));
    } else {
      Span name = cursor.word();
      if (cursor.at('(')) {
        owner.methods().add(method(name.text(), name, type, variables, prefix));
      } else {
        fields(
            owner,
            name,
            type,
            owner.kind() == Kind.INTERFACE ? new Prefix(CONSTANT, prefix.annotations()) : prefix);
      }
    }
  }

  private Declaration.Type type(Kind kind, Prefix prefix) {
    Span name = cursor.word();
    List<TypeParameter> variables = signatures.typeParameters();
    List<Variable> fields =
        kind == Kind.RECORD ? signatures.parameters().variables() : new ArrayList<>();
    List<TypeName> supertypes = new ArrayList<>(2);
    while (cursor.take("extends") || cursor.take("implements")) {
      supertypes.addAll(signatures.types());
    }
    if (cursor.take("permits")) {
      signatures.types();
    }
    cursor.expect('{');
    while (kind == Kind.ENUM && !cursor.at(';') && !cursor.at('}')) {
      if (!cursor.take(',')) {
        fields.add(constant(TypeName.of(name.text())));
      }
    }
    Declaration.Type type =
        filled(
            new Declaration.Type(
                name.text(),
                kind,
                variables,
                supertypes,
                fields,
                new ArrayList<>(),
                new ArrayList<>(),
                prefix.modifiers(),
                prefix.annotations(),
                name));
    if (!cursor.take('}')) {
      recover();
    }
    return type;
  }

  private Variable constant(TypeName type) {
    int start = cursor.offset();
    signatures.prefix();
    Span name = cursor.word();
    Span arguments = cursor.at('(') ? inside(cursor.skip()) : null;
    Span members = cursor.at('{') ? inside(cursor.skip()) : null;
    Span whole = cursor.since(start);
    Supplier<Expr> creation =
        () ->
            new Expr.New(
                type,
                arguments == null ? List.of() : parser.expressions(arguments),
                members == null ? null : new Outline(members, parser).anonymous(type, name),
                whole);
    return new Variable(name.text(), type, new Lazy<>(creation), ENUM_CONSTANT, List.of(), name);
  }

  private static Span inside(Span brackets) {
    return brackets.file().span(brackets.start() + 1, brackets.end() - 1);
  }

  private Method method(
      String name, Span at, TypeName result, List<TypeParameter> variables, Prefix prefix) {
    Parameters parameters = signatures.parameters();
    TypeName type = signatures.withDimensions(result);
    if (cursor.take("throws")) {
      signatures.types();
    }
    if (cursor.take("default")) {
      skipValue();
    }
    Body body = cursor.take(';') ? null : body();
    return new Method(
        name,
        variables,
        parameters.variables(),
        parameters.variadic(),
        type,
        body,
        prefix.modifiers(),
        prefix.annotations(),
        at);
  }

  private Body body() {
    if (!cursor.at('{')) {
      throw new Cursor.Unexpected();
    }
    Span braces = cursor.skip();
    return new Body(braces, new Lazy<>(() -> parser.block(braces)));
  }

  private void fields(Declaration.Type owner, Span first, TypeName type, Prefix prefix) {
    for (Span name = first; name != null; name = cursor.take(',') ? cursor.word() : null) {
      TypeName own = signatures.withDimensions(type);
      Span code = cursor.take('=') ? skipValue() : null;
      Supplier<Expr> value = code == null ? null : new Lazy<>(() -> parser.initializer(code));
      owner
          .fields()
          .add(
              new Variable(
                  name.text(), own, value, prefix.modifiers(), prefix.annotations(), name));
    }
    cursor.expect(';');
  }

  private Span skipValue() {
    int start = cursor.offset();
    while (!cursor.at(';') && !cursor.at('}') && !(cursor.at(',') && declaresMore())) {
      cursor.skip();
    }
    return cursor.since(start);
  }

  /** Tells the comma before another field from one between type arguments. */
  private boolean declaresMore() {
    Cursor ahead = cursor.ahead();
    for (int passed = 0;
        passed < Nesting.LIMIT
            && (ahead.atWord() || ahead.at(',') || ahead.at('[') || ahead.at(']'));
        passed++) {
      ahead.advance();
    }
    return ahead.at('=') || ahead.at(';');
  }
}
