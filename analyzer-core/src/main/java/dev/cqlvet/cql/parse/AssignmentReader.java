package dev.cqlvet.cql.parse;

import static dev.cqlvet.cql.parse.Tokens.range;

import dev.cqlvet.cql.ast.Assignment;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.grammar.CqlParser;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Reads the assignments of an UPDATE. */
record AssignmentReader(TermReader terms, RelationReader relations) {
  Assignment read(CqlParser.AssignmentContext rule) {
    Range range = range(rule);
    if (rule.cell() == null) {
      return new Assignment(
          new Target.Whole(Names.name(rule.getStart()), range),
          Assignment.Kind.SET,
          Optional.empty(),
          new Term.Hole(range),
          range);
    }
    Target.Cell target = relations.cell(rule.cell());
    String operator = rule.op.getText();
    if (operator.equals("=") && target instanceof Target.Whole whole) {
      return whole(whole, rule);
    }
    if (rule.INTEGER() != null || !(operator.equals("=") || target instanceof Target.Whole)) {
      throw malformed(range);
    }
    Assignment.Kind kind =
        switch (operator) {
          case "+=" -> Assignment.Kind.ADD;
          case "-=" -> Assignment.Kind.SUBTRACT;
          default -> Assignment.Kind.SET;
        };
    return new Assignment(target, kind, Optional.empty(), terms.value(rule.expression()), range);
  }

  private Assignment whole(Target.Whole target, CqlParser.AssignmentContext rule) {
    Range range = range(rule);
    List<CqlParser.OperandContext> operands = rule.expression().operand();
    List<Token> operators = rule.expression().ops;
    Optional<Name> first = column(operands.getFirst(), target);
    int last = operators.size();
    if (rule.INTEGER() != null) {
      // In `c = c -1` the sign belongs to the number.
      if (first.isEmpty() || last > 0) {
        throw malformed(range);
      }
      return new Assignment(
          target, Assignment.Kind.ADD, first, TermReader.token(rule.INTEGER().getSymbol()), range);
    }
    if (last > 0 && first.isPresent() && "+-".contains(operators.getFirst().getText())) {
      Term value =
          ValueCheck.require(
              terms.chain(operands.subList(1, last + 1), operators.subList(1, last)));
      return new Assignment(
          target,
          operators.getFirst().getText().equals("+")
              ? Assignment.Kind.ADD
              : Assignment.Kind.SUBTRACT,
          first,
          value,
          range);
    }
    Optional<Name> end = column(operands.getLast(), target);
    if (last > 0 && end.isPresent() && operators.getLast().getText().equals("+")) {
      Term value =
          ValueCheck.require(
              terms.chain(operands.subList(0, last), operators.subList(0, last - 1)));
      return new Assignment(target, Assignment.Kind.PREPEND, end, value, range);
    }
    return new Assignment(
        target, Assignment.Kind.SET, Optional.empty(), terms.value(rule.expression()), range);
  }

  /**
   * The column that an operand is, if it is one. A hole counts as one only if the target is a hole
   * too.
   */
  private static Optional<Name> column(CqlParser.OperandContext operand, Target.Whole target) {
    return operand.getChildCount() == 1
            && operand.getChild(0) instanceof CqlParser.ColumnContext column
        ? Optional.of(Names.name(column.name()))
            .filter(name -> !name.hasHole() || target.column().hasHole())
        : Optional.empty();
  }

  private static Fault malformed(Range range) {
    return new Fault(
        range,
        "this assignment is not well formed",
        "write `c = value`, `c = c + value`, `c[key] = value` or `c.field = value`");
  }
}
