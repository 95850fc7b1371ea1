package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A call, cast or operator with its operands. */
record Invocation(Term term, List<Operand> arguments) {
  static Invocation of(Term term, Function<Term, Operand> operand) {
    List<Term> arguments =
        switch (term) {
          case Term.Call call -> call.arguments();
          case Term.Cast cast -> List.of(cast.value());
          case Term.Arithmetic sum -> List.of(sum.left(), sum.right());
          case Term.Negation negation -> List.of(negation.value());
          default -> List.of();
        };
    return new Invocation(term, arguments.stream().map(operand).toList());
  }

  boolean isVague() {
    return arguments.stream().anyMatch(Operand::isVague);
  }

  /** How messages name what is called. */
  String label() {
    return switch (term) {
      case Term.Call call -> "`" + call.function().name().value() + "`";
      case Term.Cast cast -> "a CAST to " + TermPrinter.print(cast.type());
      case Term.Arithmetic sum -> "`" + sum.operator() + "`";
      default -> "`-`";
    };
  }

  /** The refusal of the arguments that are given. */
  Refusal mismatch(String help) {
    String given =
        arguments.stream()
            .map(argument ->
                argument
                    .likelyType()
                    .map(CqlType::toString)
                    .orElseGet(() -> TermPrinter.print(argument.term())))
            .collect(Collectors.joining(", ", "(", ")"));
    return Refusal.invalid(term.range(), label() + " cannot take " + given, help);
  }

  Refusal untyped() {
    return Refusal.invalid(
        term.range(),
        "the server cannot tell the types that " + label() + " is given",
        "mark a value with its type, as in `(int) ?`");
  }

  /** The typed call, unless its constants make it fail. */
  Expr bind(Signature signature, Context context) {
    Expr.Call call = typed(signature);
    try {
      return ConstantCalls.check(call, context);
    } catch (Refusal refusal) {
      throw new FailedCall(refusal.verdict());
    }
  }

  Expr.Call typed(Signature signature) {
    List<Expr> typed =
        IntStream.range(0, arguments.size())
            .mapToObj(i -> arguments.get(i).bind(signature.parameter(i)))
            .toList();
    return new Expr.Call(signature.name(), typed, signature.aggregate(), signature.returns(), term);
  }
}
