package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** <code>{key: value}</code>. */
record MapOperand(Term term, List<Operand> keys, List<Operand> values, Elements.Rule rule)
    implements Operand {
  @Override
  public Fit fit(CqlType type) {
    return type instanceof CqlType.MapType map
        ? Elements.all(keys, map.key()).and(Elements.all(values, map.value()))
        : Fit.weakIf(!type.isKnown() || mayBe(type));
  }

  @Override
  public Expr bind(Receiver receiver) {
    CqlType type =
        receiver.type().isKnown()
            ? receiver.type()
            : new CqlType.MapType(CqlType.Unknown.TYPE, CqlType.Unknown.TYPE, false);
    if (mayBe(type)) {
      return new Expr.Opaque(type, term);
    }
    if (!(type instanceof CqlType.MapType)) {
      throw receiver.mismatch(term, "a map");
    }
    return new Expr.Entries(
        IntStream.range(0, keys.size())
            .mapToObj(i ->
                new Expr.Entry(
                    rule.apply(keys.get(i).bind(receiver.key())),
                    rule.apply(values.get(i).bind(receiver.element()))))
            .toList(),
        type,
        term);
  }

  /** A hole before a colon may be a field's name. */
  private boolean mayBe(CqlType type) {
    return type instanceof CqlType.UserType
        && keys.stream().anyMatch(key -> key.term() instanceof Term.Hole);
  }

  @Override
  public Optional<CqlType> likelyType() {
    return Elements.common(keys)
        .flatMap(
            key -> Elements.common(values).map(value -> new CqlType.MapType(key, value, false)));
  }
}
