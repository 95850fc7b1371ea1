package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;

/** Types what a column, or a part of one, is compared with: in WHERE and in IF alike. */
record Comparisons(Values values) {
  Restriction onColumn(Column column, Relation relation) {
    return new Restriction.OnColumn(
        column, relation.operator(), compared(Receiver.of(column), relation), relation.range());
  }

  Restriction.OnElement onElement(Column column, Target.Element element, Relation relation) {
    Receiver whole = Receiver.of(column);
    Expr key = values.bind(element.key(), whole.subscript());
    return new Restriction.OnElement(
        column, key, relation.operator(), compared(whole.element(), relation), relation.range());
  }

  Restriction onField(Column column, Target.Field field, Relation relation) {
    return new Restriction.OnField(
        column,
        field.field().value(),
        relation.operator(),
        compared(Receiver.of(column).field(field.field()), relation),
        relation.range());
  }

  Expr compared(Receiver tested, Relation relation) {
    Operator operator = relation.operator();
    if (operator.isSlice() && tested.type().isUnordered()) {
      throw invalid(
          relation.range(),
          "durations have no order, so `"
              + operator.symbol()
              + "` cannot compare `"
              + tested.name()
              + "`",
          "compare with `=`, or keep a number of milliseconds");
    }
    if (takesChoices(operator)) {
      return values.choices(relation.value(), tested, term -> values.bind(term, tested));
    }
    return values.bind(
        relation.value(), operator.isContains() ? contained(tested, relation) : tested);
  }

  static boolean takesChoices(Operator operator) {
    return operator == Operator.IN || operator == Operator.NOT_IN || operator == Operator.BETWEEN;
  }

  private static Receiver contained(Receiver tested, Relation relation) {
    boolean key = relation.operator().isContainsKey();
    CqlType type = tested.type();
    if (type.isKnown()
        && !(key ? type instanceof CqlType.MapType : type instanceof CqlType.Container)) {
      throw invalid(
          relation.range(),
          relation.operator().symbol()
              + " needs a "
              + (key ? "map" : "collection")
              + ", but `"
              + tested.name()
              + "` is of type "
              + type,
          type instanceof CqlType.Container ? "use CONTAINS" : "compare it with `=`");
    }
    return key ? tested.key() : tested.element();
  }
}
