package dev.cqlvet.semantics.value;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;

/** {@code [a, b]}. */
record ListOperand(Term term, List<Operand> elements, Elements.Rule rule) implements Operand {
  @Override
  public Fit fit(CqlType type) {
    return switch (type) {
      case CqlType.ListType list -> Elements.all(elements, list.element());
      case CqlType.VectorType vector ->
          vector.dimension() == elements.size()
              ? Elements.all(elements, vector.element())
              : Fit.NONE;
      default -> Fit.weakIf(!type.isKnown());
    };
  }

  @Override
  public Expr bind(Receiver receiver) {
    CqlType type =
        receiver.type().isKnown()
            ? receiver.type()
            : new CqlType.ListType(CqlType.Unknown.TYPE, false);
    if (type instanceof CqlType.VectorType vector && vector.dimension() != elements.size()) {
      throw invalid(
          term.range(),
          "`"
              + receiver.name()
              + "` has "
              + vector.dimension()
              + " dimensions, but this vector has "
              + elements.size(),
          "give exactly " + vector.dimension() + " elements");
    }
    if (!(type instanceof CqlType.ListType || type instanceof CqlType.VectorType)) {
      throw receiver.mismatch(term, "a list");
    }
    // Markers may stand in a vector, and a list for an unknown column may be one.
    boolean isList = receiver.type() instanceof CqlType.ListType;
    return new Expr.Elements(
        elements.stream()
            .map(element -> element.bind(receiver.element()))
            .map(isList ? rule : Elements::present)
            .toList(),
        type,
        term);
  }

  @Override
  public Optional<CqlType> exactType() {
    return Elements.first(elements, Operand::exactType)
        .map(element -> new CqlType.ListType(element, false));
  }

  @Override
  public Optional<CqlType> likelyType() {
    return Elements.common(elements).map(element -> new CqlType.ListType(element, false));
  }
}
