package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** <code>{field: value}</code>. */
record FieldsOperand(Term term, List<Name> names, List<Operand> values) implements Operand {
  @Override
  public Fit fit(CqlType type) {
    if (!(type instanceof CqlType.UserType user)) {
      return Fit.weakIf(!type.isKnown());
    }
    return Fit.weakIf(
        IntStream.range(0, names.size())
            .allMatch(i -> {
              int index = user.indexOf(names.get(i).value());
              return index < 0 || values.get(i).fit(user.fields().get(index).type()) != Fit.NONE;
            }));
  }

  @Override
  public Expr bind(Receiver receiver) {
    if (receiver.type().isKnown() && !(receiver.type() instanceof CqlType.UserType)) {
      throw receiver.mismatch(term, "a value of a user-defined type");
    }
    Map<String, Expr> given = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      given.put(names.get(i).value(), values.get(i).bind(receiver.field(names.get(i))));
    }
    return receiver.type() instanceof CqlType.UserType user
            && names.stream().noneMatch(Name::hasHole)
        ? new Expr.Elements(
            user.fields().stream()
                .map(field -> given.getOrDefault(field.name(), new Expr.Null(field.type(), term)))
                .toList(),
            user,
            term)
        : new Expr.Opaque(receiver.type(), term);
  }
}
