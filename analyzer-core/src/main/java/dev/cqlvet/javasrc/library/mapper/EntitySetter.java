package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Heap;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Binds an entity's properties to a statement by name, as driver 4's mapper does. */
record EntitySetter(Invocation call, Argument entity, Argument target) {
  /** What a lenient call does, which skips those that have no marker. */
  Value someProperties() {
    return change(statement -> statement.with(Statement.Gap.BINDINGS));
  }

  Value allProperties(Mappings entities) {
    return entities
        .of(call, entity.value().type())
        .map(mapping -> change(statement -> bind(mapping, statement)))
        .orElseGet(this::someProperties);
  }

  private Value change(UnaryOperator<Statement> change) {
    Heap heap = call.machine().heap();
    return heap.content(target.value()) instanceof Sendable held
        ? heap.update(target.value(), held.with(change.apply(held.statement())), call.own())
        : target.value();
  }

  /**
   * The values get no type, since no line of the user's chooses it. The mapper skips a null, so a
   * property that the statement does not name may well be one.
   */
  private Statement bind(Mapping mapping, Statement statement) {
    Function<MappedColumn, Argument> values =
        new Crud(call, Api.MAPPER_4, mapping, call.at()).valuesOf(entity);
    String text = Casing.lower(statement.text().characters());
    Statement bound = statement.with(Options.writesNulls(false, call.at()));
    for (MappedColumn column : mapping.written()) {
      Name name = column.name();
      Argument value = values.apply(column);
      if (name.cql().map(it -> text.contains(Casing.lower(it))).orElse(true)
          && !(value.value() instanceof Value.Null)) {
        bound = bound.with(Bindings.of(call, name.value(), value, JavaType.UNKNOWN));
      }
    }
    return bound;
  }
}
