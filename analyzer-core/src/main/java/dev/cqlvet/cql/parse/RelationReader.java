package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.IfClause;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads WHERE and IF clauses. */
record RelationReader(TermReader terms, Notes notes) {
  List<Relation> where(CqlParser.@Nullable WhereContext where) {
    return where == null ? List.of() : Names.each(where.relation(), this::restriction);
  }

  Optional<IfClause> condition(CqlParser.@Nullable ConditionContext condition) {
    if (condition == null) {
      return Optional.empty();
    }
    return Optional.of(
        condition.ifExists() != null
            ? new IfClause.Exists(range(condition))
            : new IfClause.Tests(Names.each(condition.relation(), this::test), range(condition)));
  }

  Target.Cell cell(CqlParser.CellContext cell) {
    Name column = Names.name(cell.column);
    if (cell.field != null) {
      return new Target.Field(column, Names.name(cell.field), range(cell));
    }
    return cell.getChildCount() == 1
        ? new Target.Whole(column, range(cell))
        : new Target.Element(column, terms.value(cell.expression()), range(cell));
  }

  private Relation restriction(CqlParser.RelationContext rule) {
    Relation relation = relation(rule);
    boolean compares = isComparison(relation.operator());
    boolean legal =
        switch (relation.target()) {
          case Target.Whole _, Target.CustomIndex _, Target.Hole _ -> true;
          case Target.Element _, Target.Token _ -> compares;
          case Target.Columns _ ->
              compares ? areTuples(relation) : isIn(relation.operator()) && areTuples(relation);
          case Target.Field _ ->
              throw new Fault(
                  relation.target().range(),
                  "WHERE cannot test a field of a user-defined type",
                  "test the whole value, or copy the field to a column");
        };
    if (!legal) {
      throw new Fault(
          relation.range(),
          "this relation is not well formed",
          "compare m[key] and token(…) with = < <= > >=, and a tuple of columns with tuples");
    }
    return relation;
  }

  private Relation test(CqlParser.RelationContext rule) {
    Relation relation = relation(rule);
    Operator operator = relation.operator();
    boolean contains = operator == Operator.CONTAINS || operator == Operator.CONTAINS_KEY;
    boolean legal =
        switch (relation.target()) {
          case Target.Cell cell ->
              isComparison(operator)
                  || isIn(operator)
                  || (contains && cell instanceof Target.Whole);
          case Target.Hole _ -> true;
          case Target.Columns _, Target.Token _, Target.CustomIndex _ -> false;
        };
    if (!legal || rule instanceof CqlParser.NestedRelationContext) {
      throw new Fault(
          range(rule),
          "IF cannot make this test",
          "test one column, element or field with = != < <= > >= or IN; for null, write `!= null`");
    }
    return relation;
  }

  private static boolean isComparison(Operator operator) {
    return operator == Operator.EQ || operator == Operator.NE || operator.isSlice();
  }

  private static boolean isIn(Operator operator) {
    return operator == Operator.IN || operator == Operator.NOT_IN;
  }

  /** Whether the values are all tuples or all markers. */
  private static boolean areTuples(Relation relation) {
    List<Term> values =
        relation.value() instanceof Term.Choices choices
            ? choices.elements()
            : List.of(relation.value());
    return values.stream()
            .allMatch(value -> value instanceof Term.Tuple || value instanceof Term.Hole)
        || values.stream()
            .allMatch(value -> value instanceof Term.Marker || value instanceof Term.Hole);
  }

  private Relation relation(CqlParser.RelationContext relation) {
    Range range = range(relation);
    return switch (relation) {
      case CqlParser.NestedRelationContext nested -> relation(nested.relation());
      case CqlParser.IndexRelationContext index ->
          new Relation(
              new Target.CustomIndex(
                  Names.qualified(index.qualifiedName()), range(index.qualifiedName())),
              Operator.EQ,
              terms.value(index.expression()),
              range);
      // What it matches depends on the analyzer of an index.
      case CqlParser.TestRelationContext test when test.test().op.getText().equals(":") -> {
        notes.extension(Extension.ANALYZED_MATCH, range(test.test().op));
        yield new Relation(new Target.Hole(range), Operator.EQ, value(test.test()), range);
      }
      case CqlParser.TestRelationContext test ->
          new Relation(target(test), operator(test.test()), value(test.test()), range);
      default -> new Relation(new Target.Hole(range), Operator.EQ, new Term.Hole(range), range);
    };
  }

  private Target target(CqlParser.TestRelationContext relation) {
    if (relation.cell() != null) {
      return cell(relation.cell());
    }
    List<Name> columns = Names.names(relation.names().name());
    Range range = range(relation.getStart()).through(range(relation.names()));
    return relation.TOKEN() != null
        ? new Target.Token(columns, range)
        : new Target.Columns(columns, range);
  }

  private Operator operator(CqlParser.TestContext test) {
    boolean negated = test.getStart().getType() == CqlParser.NOT;
    if (negated || test.op.getType() == CqlParser.BETWEEN) {
      notes.extension(
          negated ? Extension.NEGATED_RELATION : Extension.BETWEEN, range(test.getStart()));
    }
    return switch (test.op.getType()) {
      case CqlParser.IN -> negated ? Operator.NOT_IN : Operator.IN;
      case CqlParser.CONTAINS ->
          test.KEY() == null
              ? (negated ? Operator.NOT_CONTAINS : Operator.CONTAINS)
              : (negated ? Operator.NOT_CONTAINS_KEY : Operator.CONTAINS_KEY);
      case CqlParser.LIKE -> Operator.LIKE;
      case CqlParser.BETWEEN -> Operator.BETWEEN;
      case CqlParser.IS -> Operator.IS_NOT;
      default -> comparison(test.op.getText());
    };
  }

  private static Operator comparison(String symbol) {
    return switch (symbol) {
      case "=" -> Operator.EQ;
      case "<" -> Operator.LT;
      case "<=" -> Operator.LE;
      case ">" -> Operator.GT;
      case ">=" -> Operator.GE;
      default -> Operator.NE;
    };
  }

  private Term value(CqlParser.TestContext test) {
    if (test.op.getType() == CqlParser.BETWEEN) {
      List<Term> ends = Names.each(test.expression(), terms::value);
      return new Term.Choices(ends, ends.getFirst().range().through(ends.getLast().range()));
    }
    return switch (test.getChild(test.getChildCount() - 1)) {
      case CqlParser.ExpressionContext expression -> terms.value(expression);
      case CqlParser.ChoicesContext choices ->
          new Term.Choices(terms.values(choices.expressions()), range(choices));
      case CqlParser.MarkerContext marker -> terms.marker(marker);
      default -> TermReader.token(test.getStop());
    };
  }
}
