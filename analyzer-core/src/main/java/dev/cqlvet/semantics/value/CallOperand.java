package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A call among values, whose overload depends on what receives its result. */
final class CallOperand implements Operand {
  private final Invocation invocation;
  private final Functions functions;

  /**
   * Without this, each level of nested arithmetic would multiply the work by the number of
   * overloads.
   */
  private final Map<Optional<CqlType>, Optional<Signature>> resolved = new HashMap<>();

  CallOperand(Invocation invocation, Functions functions) {
    this.invocation = invocation;
    this.functions = functions;
  }

  @Override
  public Term term() {
    return invocation.term();
  }

  @Override
  public Fit fit(CqlType type) {
    // What is wrong with the call itself is reported when it is bound.
    return resolve(Optional.of(type))
        .filter(signature -> !GenericFunctions.has(signature.name()))
        .map(signature -> Fit.of(signature.returns(), Functions.uncounted(type)))
        .orElse(Fit.WEAK);
  }

  @Override
  public Optional<CqlType> exactType() {
    return resolve(Optional.empty()).map(Signature::returns);
  }

  @Override
  public Expr bind(Receiver receiver) {
    Signature signature = functions.resolve(invocation, Optional.of(receiver.type()));
    if (signature.aggregate()) {
      throw Refusal.invalid(
          term().range(),
          invocation.label() + " is an aggregate, and can only be selected",
          "run a SELECT first, and bind its result");
    }
    if (Fit.of(signature.returns(), receiver.type()) == Fit.NONE) {
      throw receiver.mismatch(term(), "of type " + signature.returns());
    }
    // Whether 1/0 fails depends on the type of the column that it is for.
    return receiver.type().isKnown() || !(term() instanceof Term.Arithmetic)
        ? invocation.bind(signature, functions.context())
        : invocation.typed(signature);
  }

  private Optional<Signature> resolve(Optional<CqlType> receiver) {
    return resolved.computeIfAbsent(
        receiver,
        _ -> {
          try {
            return Optional.of(functions.resolve(invocation, receiver));
          } catch (Refusal _) {
            return Optional.empty();
          }
        });
  }
}
