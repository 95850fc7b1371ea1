package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads the options after WITH. */
record PropertyReader(TermReader terms) {
  /** The options of Amazon Keyspaces whose maps hold maps. They are not looked into. */
  private static final Set<String> NESTING =
      Set.of("autoscaling_settings", "custom_properties", "replica_updates");

  List<Property> properties(CqlParser.@Nullable PropertiesContext properties) {
    return properties == null ? List.of() : properties(properties.property());
  }

  /** Options that are known only at run time. */
  static Property hole(Token hole) {
    return new Property(Names.name(hole), new Term.Hole(range(hole)), range(hole));
  }

  List<Property> properties(List<CqlParser.PropertyContext> rules) {
    return distinct(
        Names.each(rules, rule -> rule.name() == null ? hole(rule.getStart()) : property(rule)));
  }

  private Property property(CqlParser.PropertyContext rule) {
    Name name = Names.name(rule.name());
    Term value =
        NESTING.contains(name.value()) ? new Term.Hole(range(rule.atom())) : value(rule.atom());
    return new Property(name, value, range(rule));
  }

  static List<Property> distinct(List<Property> properties) {
    Set<String> seen = new HashSet<>();
    for (Property property : properties) {
      if (!seen.add(property.name().value()) && !property.name().hasHole()) {
        throw new Fault(
            property.name().range(),
            "the option `" + property.name().value() + "` is given twice",
            "keep one of them");
      }
    }
    return properties;
  }

  Term value(CqlParser.AtomContext atom) {
    Term value = terms.atom(atom);
    return switch (value) {
      case Term.ColumnRef word when isKeyword(atom) ->
          new Term.Literal(Term.Literal.Kind.STRING, word.name().value(), word.range());
      case Term.SetLiteral set when set.elements().isEmpty() ->
          new Term.MapLiteral(List.of(), set.range());
      case Term.SetLiteral set when set.elements().stream().allMatch(Term.Hole.class::isInstance) ->
          new Term.Hole(set.range());
      case Term.MapLiteral map -> constants(map);
      default -> constant(value);
    };
  }

  private static boolean isKeyword(CqlParser.AtomContext word) {
    return Tokens.isKeyword(word.getStart().getType())
        || Words.isReservedForTypes(word.getText().toLowerCase(Locale.ROOT));
  }

  private static Term constants(Term.MapLiteral map) {
    Set<String> seen = new HashSet<>();
    for (Term.Entry entry : map.entries()) {
      if (constant(entry.key()) instanceof Term.Literal key
          && !seen.add(key.text())
          && !key.hasHole()) {
        throw new Fault(
            key.range(), "the key '" + key.text() + "' is given twice", "keep one of them");
      }
      constant(entry.value());
    }
    return map;
  }

  private static Term constant(Term term) {
    if (term instanceof Term.Literal || term instanceof Term.Hole) {
      return term;
    }
    throw new Fault(
        term.range(),
        "an option takes a constant, or a map of constants",
        "put text in single quotes; markers and null cannot be used here");
  }
}
