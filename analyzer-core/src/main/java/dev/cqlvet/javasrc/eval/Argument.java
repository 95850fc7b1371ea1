package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.source.Span;

/**
 * A value in a call.
 *
 * @param value a mutable object is still a reference here
 * @param at the expression
 * @param label the variable, field or property that the expression names, or empty
 */
public record Argument(Value value, Span at, String label) {
  public Argument(Value value, Span at) {
    this(value, at, "");
  }

  static Argument of(Value value, Expr expression) {
    return new Argument(value, expression.at(), labelOf(expression));
  }

  private static String labelOf(Expr expression) {
    return switch (expression) {
      case Expr.Name name -> name.name();
      case Expr.Select select -> select.name();
      case Expr.Cast cast -> labelOf(cast.operand());
      case Expr.Call call when call.arguments().isEmpty() && call.receiver() != null ->
          call.name().equals("toString")
              ? labelOf(call.receiver())
              : Accessors.propertyOf(call.name());
      default -> "";
    };
  }
}
