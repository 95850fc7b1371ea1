package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;

/** <code>{a, b}</code>, and <code>{}</code> for a map too. */
record SetOperand(Term term, List<Operand> elements, Elements.Rule rule) implements Operand {
  @Override
  public Fit fit(CqlType type) {
    return type instanceof CqlType.SetType set
        ? Elements.all(elements, set.element())
        : Fit.weakIf(!type.isKnown() || mayBe(type));
  }

  @Override
  public Expr bind(Receiver receiver) {
    CqlType type =
        receiver.type().isKnown()
            ? receiver.type()
            : new CqlType.SetType(CqlType.Unknown.TYPE, false);
    if (type instanceof CqlType.SetType) {
      return new Expr.Elements(
          elements.stream().map(element -> element.bind(receiver.element())).map(rule).toList(),
          type,
          term);
    }
    if (!mayBe(type)) {
      throw receiver.mismatch(term, "a set");
    }
    return elements.isEmpty()
        ? new Expr.Entries(List.of(), type, term)
        : new Expr.Opaque(type, term);
  }

  /** A hole in braces may hold entries or fields. */
  private boolean mayBe(CqlType type) {
    boolean holes = elements.stream().allMatch(element -> element.term() instanceof Term.Hole);
    return holes
        && (type instanceof CqlType.MapType
            || (type instanceof CqlType.UserType && !elements.isEmpty()));
  }

  @Override
  public Optional<CqlType> exactType() {
    return Elements.first(elements, Operand::exactType)
        .map(element -> new CqlType.SetType(element, false));
  }

  @Override
  public Optional<CqlType> likelyType() {
    return Elements.common(elements).map(element -> new CqlType.SetType(element, false));
  }
}
