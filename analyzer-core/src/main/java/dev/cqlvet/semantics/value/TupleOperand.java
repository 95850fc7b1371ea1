package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * {@code (a, b)}: a tuple, the fields of a user-defined value in order, or one value in brackets.
 */
record TupleOperand(Term term, List<Operand> elements) implements Operand {
  @Override
  public Fit fit(CqlType type) {
    if (!hasPositions(type)) {
      return elements.size() == 1 ? elements.getFirst().fit(type) : Fit.weakIf(!type.isKnown());
    }
    List<CqlType> parts = type.parts();
    return Fit.weakIf(
        elements.size() <= parts.size()
            && IntStream.range(0, elements.size())
                .allMatch(i -> elements.get(i).fit(parts.get(i)) != Fit.NONE));
  }

  @Override
  public Expr bind(Receiver receiver) {
    if (elements.size() == 1 && !hasPositions(receiver.type())) {
      return elements.getFirst().bind(receiver);
    }
    CqlType type =
        receiver.type().isKnown()
            ? receiver.type()
            : new CqlType.TupleType(Collections.nCopies(elements.size(), CqlType.Unknown.TYPE));
    List<CqlType> parts = type.parts();
    if (!hasPositions(type) || elements.size() > parts.size()) {
      throw receiver.mismatch(term, "a tuple of " + elements.size());
    }
    List<Expr> typed = new ArrayList<>();
    for (int i = 0; i < (type instanceof CqlType.UserType ? parts.size() : elements.size()); i++) {
      typed.add(
          i < elements.size()
              ? elements.get(i).bind(receiver.part(receiver.name() + "[" + i + "]", parts.get(i)))
              : new Expr.Null(parts.get(i), term));
    }
    return new Expr.Elements(List.copyOf(typed), type, term);
  }

  @Override
  public Optional<CqlType> exactType() {
    return tuple(Operand::exactType);
  }

  @Override
  public Optional<CqlType> likelyType() {
    return tuple(Operand::likelyType);
  }

  @Override
  public boolean isVague() {
    return elements.stream().anyMatch(Operand::isVague);
  }

  private Optional<CqlType> tuple(Function<Operand, Optional<CqlType>> typeOf) {
    List<CqlType> types =
        elements.stream().flatMap(element -> typeOf.apply(element).stream()).toList();
    return types.size() == elements.size() && types.size() > 1
        ? Optional.of(new CqlType.TupleType(types))
        : Optional.empty();
  }

  private static boolean hasPositions(CqlType type) {
    return type instanceof CqlType.TupleType || type instanceof CqlType.UserType;
  }
}
