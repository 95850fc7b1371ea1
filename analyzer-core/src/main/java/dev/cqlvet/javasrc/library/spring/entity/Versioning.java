package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.mapping.Options.Part;
import dev.cqlvet.javasrc.value.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Spring's optimistic locking by a {@code @Version} column. */
public record Versioning(MappedColumn version) {
  /** An insert claims the row, and any other write needs it to have the entity's version. */
  Statement statement(EntityWrite kind, Crud crud, Argument entity, Options options) {
    Function<MappedColumn, Argument> values = crud.valuesOf(entity);
    List<Clause> tests = new ArrayList<>(options.clauses(Part.IF));
    tests.addAll(crud.equalities(List.of(version), values));
    Options guarded =
        kind == EntityWrite.INSERT
            ? options.requiring(Part.IF_NOT_EXISTS, crud.at())
            : options.with(Part.IF, Clause.list("", " AND ", tests, crud.at()));
    return kind.statement(
        crud,
        it -> it.equals(version) ? next(crud.call(), values.apply(it)) : values.apply(it),
        guarded);
  }

  /** The test by which a repository chooses between an insert and an update. */
  public Value isNew(Invocation call, Argument entity) {
    Value value = call.machine().fields().readPath(entity.value(), version.path(), entity.at());
    JavaType type = version.property().type();
    return type.equals(type.unboxed())
        ? Operators.equal(value, call.constant(0), call.own())
        : Operators.isNull(value, call.own());
  }

  private static Argument next(Invocation call, Argument current) {
    Value next =
        current.value() instanceof Value.Null
            ? call.constant(0)
            : Operators.arithmetic("+", current.value(), call.constant(1), call.own());
    return new Argument(next, current.at(), current.label());
  }
}
