package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.IfClause;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Condition;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.value.Values;
import java.util.List;
import java.util.Optional;

/** Types the IF clause of a write; the guards are all the IF clauses of its statement or batch. */
record Conditions(Context context, Table table, Values values, List<IfClause> guards) {
  Condition condition(IfClause clause) {
    return switch (clause) {
      case IfClause.Exists _ -> new Condition.Exists(clause.range());
      case IfClause.NotExists _ -> new Condition.NotExists(clause.range());
      case IfClause.Tests tests ->
          new Condition.Tests(tests.relations().stream().map(this::test).toList(), clause.range());
    };
  }

  private Restriction test(Relation relation) {
    if (!(relation.target() instanceof Target.Cell cell)) {
      return new Relations(context, table, values).opaque(relation);
    }
    Column column = context.column(table, cell.column());
    if (column.isPrimaryKey()) {
      throw invalid(
          cell.range(),
          "IF cannot test " + name(column) + ", which is in the primary key",
          "the key belongs in WHERE; to require the row, write IF EXISTS");
    }
    if (column.type() == NativeType.COUNTER) {
      throw invalid(
          cell.range(),
          "IF cannot test the counter " + name(column),
          "keep the number in a bigint column, and compare and set that");
    }
    Comparisons comparisons = new Comparisons(values);
    Restriction test =
        switch (cell) {
          case Target.Whole _ -> comparisons.onColumn(column, relation);
          case Target.Field field -> comparisons.onField(column, field, relation);
          case Target.Element element ->
              comparisons.onElement(subscripted(column, element), element, relation);
        };
    Optional<Refusal> fault = fault(test, column);
    if (fault.isPresent() && isSureToBeTested()) {
      throw fault.get();
    }
    fault.ifPresent(context::defer);
    return test;
  }

  /** The server stops at the first test that fails, in an order of its own. */
  private boolean isSureToBeTested() {
    return guards.size() == 1
        && guards.getFirst() instanceof IfClause.Tests all
        && all.relations().size() == 1;
  }

  /** What the server refuses when it comes to a test. */
  private Optional<Refusal> fault(Restriction test, Column column) {
    Expr value = test.value();
    boolean empty =
        test instanceof Restriction.OnColumn
            && test.operator().isSlice()
            && column.type().isMultiCell()
            && (value instanceof Expr.Elements || value instanceof Expr.Entries)
            && value.children().isEmpty();
    if ((value instanceof Expr.Null || (empty && !context.allows(Leniency.QUIRKS)))
        && !(test.operator() == Operator.EQ || test.operator() == Operator.NE)) {
      return Optional.of(
          invalid(
              test.range(),
              "`"
                  + test.operator().symbol()
                  + "` cannot compare with null"
                  + (empty ? ", which an empty collection is" : ""),
              "test for null with `= null` or `!= null`"));
    }
    return test instanceof Restriction.OnElement element
        ? ColumnParts.picksNothing(column, element.key())
        : Optional.empty();
  }

  private static Column subscripted(Column column, Target.Element element) {
    CqlType type = column.type();
    if (type.isKnown() && !(type instanceof CqlType.ListType || type instanceof CqlType.MapType)) {
      throw invalid(
          element.range(),
          name(column) + " is of type " + type + ", whose elements cannot be tested one by one",
          "test the whole value");
    }
    return column;
  }
}
