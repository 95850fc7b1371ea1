package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads types. */
final class TypeReader {
  private TypeReader() {}

  static TypeName type(CqlParser.TypeContext type) {
    return switch (type) {
      case CqlParser.GenericTypeContext generic -> generic(generic);
      case CqlParser.NamedTypeContext named -> named(named.qualifiedName());
      default -> new TypeName.Custom(Names.unquote(type.getText()), range(type));
    };
  }

  static List<TypeName> types(CqlParser.TypesContext types) {
    return Names.each(types.type(), TypeReader::type);
  }

  /** The name of a user-defined type, where one is created or used. */
  static QualifiedName userType(CqlParser.QualifiedNameContext name) {
    QualifiedName read = Names.qualified(name);
    String written = name.getStop().getText();
    // The server lets a word that it keeps for future types pass unless it is all in lower case.
    if (Words.isReservedForTypes(written)
        || (name.getStop().getType() != CqlParser.QUOTED
            && Words.isNativeType(read.name().value()))) {
      throw new Fault(
          read.name().range(),
          "`" + written + "` is reserved, and cannot name a user-defined type",
          "choose another name, or write it in double quotes");
    }
    return read;
  }

  private static TypeName named(CqlParser.QualifiedNameContext name) {
    String word = name.getText().toLowerCase(Locale.ROOT);
    return Words.isNativeType(word)
        ? new TypeName.Builtin(word, range(name))
        : new TypeName.Named(userType(name), range(name));
  }

  private static TypeName generic(CqlParser.GenericTypeContext type) {
    if (type.depth() > Fault.MAX_NESTING) {
      throw Fault.tooDeep(range(type.getStart()));
    }
    String word = type.getStart().getText().toLowerCase(Locale.ROOT);
    List<TypeName> arguments = Names.each(type.type(), TypeReader::type);
    if (word.equals("vector")) {
      return vector(type, arguments);
    }
    TypeName.Constructor constructor =
        Arrays.stream(TypeName.Constructor.values())
            .filter(known -> known.name().equalsIgnoreCase(word))
            .findFirst()
            .orElseThrow(() ->
                new Fault(
                    range(type),
                    "`" + word + "` takes no types in angle brackets",
                    "only list, set, map, tuple, vector and frozen do"));
    int wanted =
        switch (constructor) {
          case LIST, SET, FROZEN -> 1;
          case MAP -> 2;
          case TUPLE -> arguments.size();
        };
    if (arguments.size() != wanted || type.INTEGER() != null) {
      throw new Fault(
          range(type),
          "`" + word + "` takes " + (wanted == 1 ? "one type" : wanted + " types"),
          "write it like list<int>, set<int> or map<text, int>");
    }
    return new TypeName.Generic(constructor, arguments, range(type));
  }

  private static TypeName vector(CqlParser.GenericTypeContext type, List<TypeName> arguments) {
    if (arguments.size() == 1 && type.INTEGER() != null) {
      Term dimension =
          new Term.Literal(
              Term.Literal.Kind.INTEGER,
              type.INTEGER().getText(),
              range(type.INTEGER().getSymbol()));
      return new TypeName.Vector(arguments.getFirst(), dimension, range(type));
    }
    if (arguments.size() == 2
        && arguments.getLast() instanceof TypeName.Named named
        && named.name().name().hasHole()) {
      return new TypeName.Vector(arguments.getFirst(), new Term.Hole(named.range()), range(type));
    }
    throw new Fault(
        range(type), "`vector` takes a type and a dimension", "write it like vector<float, 3>");
  }
}
