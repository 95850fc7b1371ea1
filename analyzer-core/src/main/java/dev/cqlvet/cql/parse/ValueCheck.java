package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.source.MappedText;
import java.util.List;

/**
 * Narrows an expression to a value, in which no column may stand and names before colons are
 * fields.
 */
final class ValueCheck {
  private ValueCheck() {}

  static Term require(Term term) {
    Range range = term.range();
    return switch (term) {
      case Term.Literal _, Term.Null _, Term.Marker _, Term.Hole _ -> term;
      case Term.ListLiteral list -> new Term.ListLiteral(all(list.elements()), range);
      case Term.SetLiteral set -> new Term.SetLiteral(all(set.elements()), range);
      case Term.Tuple tuple -> new Term.Tuple(all(tuple.elements()), range);
      case Term.MapLiteral map ->
          map.entries().getFirst().key() instanceof Term.ColumnRef ? fields(map) : entries(map);
      case Term.Call call -> new Term.Call(call.function(), all(call.arguments()), range);
      case Term.Hint hint -> new Term.Hint(hint.type(), simple(hint.value()), range);
      case Term.Cast cast -> new Term.Cast(simple(cast.value()), cast.type(), range);
      case Term.Negation negation -> new Term.Negation(simple(negation.value()), range);
      case Term.Arithmetic sum ->
          new Term.Arithmetic(require(sum.left()), sum.operator(), require(sum.right()), range);
      case Term.ColumnRef column ->
          throw new Fault(
              range,
              "`" + column.name().value() + "` is a name, but a value must stand here",
              "text goes in single quotes; to use a column's value, read it first and bind it");
      case Term.Field _,
          Term.Element _,
          Term.Slice _,
          Term.CountRows _,
          Term.Metadata _,
          Term.UdtLiteral _,
          Term.Choices _ ->
          throw new Fault(
              range,
              "this can be selected, but cannot be used as a value",
              "read it first, and bind the result");
    };
  }

  private static Term simple(Term term) {
    if (term instanceof Term.Negation || term instanceof Term.Arithmetic) {
      throw new Fault(
          term.range(), "arithmetic cannot stand here", "compute the value first, and bind it");
    }
    return require(term);
  }

  private static List<Term> all(List<Term> terms) {
    return Names.each(terms, ValueCheck::require);
  }

  private static Term entries(Term.MapLiteral map) {
    if (map.entries().getFirst().key() instanceof Term.Hole
        && map.entries().stream().anyMatch(entry -> entry.key() instanceof Term.ColumnRef)) {
      return fields(map);
    }
    return new Term.MapLiteral(
        Names.each(
            map.entries(), entry -> new Term.Entry(require(entry.key()), require(entry.value()))),
        map.range());
  }

  private static Term fields(Term.MapLiteral map) {
    return new Term.UdtLiteral(
        Names.each(
            map.entries(),
            entry -> new Term.FieldValue(field(entry.key()), require(entry.value()))),
        map.range());
  }

  private static Name field(Term key) {
    return switch (key) {
      case Term.ColumnRef column -> column.name();
      case Term.Hole hole -> new Name(String.valueOf(MappedText.HOLE), hole.range());
      default ->
          throw new Fault(
              key.range(),
              "a field's name must stand here",
              "write a user-defined value as {field: value}, with no single quotes around the field");
    };
  }
}
