package dev.cqlvet.semantics.value;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What the elements of a collection literal come to together. */
final class Elements {

  private Elements() {}

  /** Checks each element of a collection once it is typed. */
  interface Rule extends UnaryOperator<Expr> {}

  /** Refuses null as an element. */
  static Expr present(Expr element) {
    if (element instanceof Expr.Null) {
      throw invalid(
          element.source().range(),
          "a collection or a vector cannot hold null",
          "leave the element out");
    }
    return element;
  }

  static Fit all(List<Operand> operands, CqlType type) {
    return operands.stream().map(operand -> operand.fit(type)).reduce(Fit::and).orElse(Fit.WEAK);
  }

  static Optional<CqlType> first(
      List<Operand> operands, Function<Operand, Optional<CqlType>> typeOf) {
    return operands.stream().flatMap(operand -> typeOf.apply(operand).stream()).findFirst();
  }

  /** The likely type of one of the operands that all the others suit. */
  static Optional<CqlType> common(List<Operand> operands) {
    List<CqlType> types =
        operands.stream().flatMap(operand -> operand.likelyType().stream()).distinct().toList();
    return types.stream()
        .filter(type -> types.stream().allMatch(other -> Fit.of(other, type) != Fit.NONE))
        .findFirst();
  }
}
