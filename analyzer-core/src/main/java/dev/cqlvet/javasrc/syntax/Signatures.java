package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.javasrc.syntax.Declaration.Annotation;
import dev.cqlvet.javasrc.syntax.Declaration.Modifier;
import dev.cqlvet.javasrc.syntax.Declaration.TypeParameter;
import dev.cqlvet.javasrc.syntax.Declaration.Variable;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the parts of a declaration that hold no code: modifiers, types and parameters. */
record Signatures(Cursor cursor, CodeParser parser) {
  /** What stands before a declaration. */
  record Prefix(Set<Modifier> modifiers, List<Annotation> annotations) {}

  /** A method's parameters, or a record's components. */
  record Parameters(List<Variable> variables, boolean variadic) {}

  private static final Map<String, Modifier> MODIFIERS =
      Map.of(
          "static",
          Modifier.STATIC,
          "final",
          Modifier.FINAL,
          "private",
          Modifier.PRIVATE,
          "abstract",
          Modifier.ABSTRACT,
          "transient",
          Modifier.TRANSIENT);

  private static final Set<String> OTHER_MODIFIERS =
      Set.of(
          "public",
          "protected",
          "default",
          "synchronized",
          "volatile",
          "native",
          "strictfp",
          "sealed");

  Prefix prefix() {
    Prefix prefix = new Prefix(EnumSet.noneOf(Modifier.class), new ArrayList<>(0));
    while (true) {
      String word = cursor.atWord() ? cursor.here().text() : "";
      Modifier modifier = MODIFIERS.get(word);
      if (modifier != null) {
        prefix.modifiers().add(modifier);
        cursor.advance();
      } else if (OTHER_MODIFIERS.contains(word)) {
        cursor.advance();
      } else if (word.equals("non") && cursor.ahead().at('-')) {
        cursor.advance();
        cursor.advance();
      } else if (cursor.at('@') && !cursor.ahead().at("interface")) {
        prefix.annotations().add(annotation());
      } else {
        return prefix;
      }
    }
  }

  private Annotation annotation() {
    int start = cursor.offset();
    cursor.expect('@');
    StringBuilder name = new StringBuilder(cursor.word().text());
    while (cursor.at('.') && cursor.ahead().atWord()) {
      cursor.advance();
      name.append('.').append(cursor.word().text());
    }
    if (!cursor.at('(')) {
      return new Annotation(name.toString(), Map::of, cursor.since(start));
    }
    cursor.skip();
    Span whole = cursor.since(start);
    return new Annotation(name.toString(), new Lazy<>(() -> parser.members(whole)), whole);
  }

  private void skipAnnotations() {
    while (cursor.at('@')) {
      annotation();
    }
  }

  TypeName type() {
    skipAnnotations();
    if (cursor.take('?')) {
      return cursor.take("extends") || cursor.take("super") ? type() : TypeName.INFERRED;
    }
    TypeName type = new TypeName(cursor.word().text(), typeArguments());
    while (cursor.at('.') && !cursor.ahead().at('.')) {
      cursor.advance();
      skipAnnotations();
      type = new TypeName(type.name() + "." + cursor.word().text(), typeArguments());
    }
    return withDimensions(type);
  }

  /** Takes the square brackets after a type, or after a name. */
  TypeName withDimensions(TypeName component) {
    skipAnnotations();
    if (!cursor.take('[')) {
      return component;
    }
    cursor.expect(']');
    return cursor.nested(() -> withDimensions(component.array()));
  }

  /** Types between commas. */
  List<TypeName> types() {
    List<TypeName> types = new ArrayList<>(2);
    do {
      types.add(type());
    } while (cursor.take(','));
    return types;
  }

  private List<TypeName> typeArguments() {
    if (!cursor.take('<')) {
      return List.of();
    }
    List<TypeName> arguments = cursor.nested(this::types);
    cursor.expect('>');
    return arguments;
  }

  List<TypeParameter> typeParameters() {
    if (!cursor.take('<')) {
      return List.of();
    }
    List<TypeParameter> parameters = new ArrayList<>(2);
    do {
      skipAnnotations();
      parameters.add(
          new TypeParameter(
              cursor.word().text(), cursor.take("extends") ? type() : TypeName.INFERRED));
      while (cursor.take('&')) {
        type();
      }
    } while (cursor.take(','));
    cursor.expect('>');
    return List.copyOf(parameters);
  }

  Parameters parameters() {
    List<Variable> variables = new ArrayList<>(2);
    boolean variadic = false;
    cursor.expect('(');
    while (!cursor.take(')')) {
      Prefix prefix = prefix();
      TypeName type = type();
      while (cursor.take('.')) {
        variadic = true;
      }
      Span name = cursor.word();
      type = withDimensions(variadic ? type.array() : type);
      if (!name.text().equals("this")) {
        variables.add(
            new Variable(name.text(), type, null, prefix.modifiers(), prefix.annotations(), name));
      }
      cursor.take(',');
    }
    return new Parameters(variables, variadic);
  }
}
