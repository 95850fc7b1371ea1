package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.source.MappedText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** <code>{a: b}</code>, where only the receiver tells whether {@code a} is a column or a field. */
final class Braces implements Operand {
  private final Term.MapLiteral term;
  private final Function<Term, Operand> inner;
  private final Map<Term, Operand> built = new HashMap<>();

  Braces(Term.MapLiteral term, Function<Term, Operand> builder) {
    this.term = term;
    this.inner = part -> built.computeIfAbsent(part, builder);
  }

  @Override
  public Term term() {
    return term;
  }

  @Override
  public Fit fit(CqlType type) {
    return as(type).fit(type);
  }

  @Override
  public Expr bind(Receiver receiver) {
    return as(receiver.type()).bind(receiver);
  }

  private Operand as(CqlType type) {
    List<Name> fields =
        term.entries().stream()
            .flatMap(entry ->
                switch (entry.key()) {
                  case Term.ColumnRef field -> Stream.of(field.name());
                  case Term.Hole hole ->
                      Stream.of(new Name(String.valueOf(MappedText.HOLE), hole.range()));
                  default -> Stream.<Name>empty();
                })
            .toList();
    return !(type instanceof CqlType.MapType) && fields.size() == term.entries().size()
        ? new FieldsOperand(
            term, fields, term.entries().stream().map(Term.Entry::value).map(inner).toList())
        : Values.pairs(term, inner, element -> element);
  }
}
