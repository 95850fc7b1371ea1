package dev.cqlvet.javasrc.library.spring;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.mapping.Options.Part;
import dev.cqlvet.javasrc.value.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The table of one call's entity, and what Spring's template does with it.
 *
 * @param call what asks for it
 * @param mapping empty if the entity is not known
 * @param source what would tell the entity: its class, or an object of it
 */
record Table(Invocation call, Optional<Mapping> mapping, Argument source) {
  /** The table of the class that an argument is. */
  static Table ofClass(Mappings entities, Invocation call, Argument type) {
    return new Table(call, entities.of(call, type.value().type().argument(0)), type);
  }

  /** The table of the object that an argument is. */
  static Table ofEntity(Mappings entities, Invocation call, Argument entity) {
    return new Table(call, entities.of(call, entity.value().type()), entity);
  }

  JavaType entity() {
    return mapping.map(it -> it.type().type()).orElse(JavaType.UNKNOWN);
  }

  Statement statement(Function<Crud, Statement> writer) {
    return mapping
        .map(it -> writer.apply(new Crud(call, Api.SPRING, it, call.at())))
        .orElseGet(() -> Crud.unread(call, Api.SPRING, source));
  }

  /** Sends a statement for a method that returns this type. */
  Answer send(JavaType returned, Function<Crud, Statement> writer) {
    return Answer.to(call, statement(writer), returned, mapping);
  }

  Value selectById(Argument id, JavaType returned) {
    return send(returned, crud -> byId(crud, List.of(), id)).value();
  }

  Value existsById(Argument id, JavaType returned) {
    return send(returned, crud -> byId(crud, crud.mapping().key(), id)).testingExistence().value();
  }

  private static Statement byId(Crud crud, List<MappedColumn> columns, Argument id) {
    List<Clause> selectors = columns.stream().map(it -> it.name().inPlace()).toList();
    List<Clause> limit = List.of(Clause.of(" LIMIT 1", crud.at()));
    return crud.select(selectors, Ids.where(crud, id), limit, Options.NONE);
  }

  Value deleteById(Argument id, JavaType returned) {
    return send(returned, crud -> crud.delete(List.of(), Ids.where(crud, id), Options.NONE))
        .value();
  }

  /** With a version, only a new row is inserted. */
  Answer insert(Argument entity, Options options, JavaType returned) {
    Options claim = options.with(Part.IF_NOT_EXISTS, Clause.of("NOT EXISTS", call.own()));
    return version().isEmpty()
        ? send(returned, crud -> insert(crud, crud.valuesOf(entity), options))
        : send(returned, crud -> insert(crud, withNextVersion(crud, entity), claim)).enforced();
  }

  /** A null is left out, unless the options ask for it. */
  static Statement insert(Crud crud, Function<MappedColumn, Argument> values, Options options) {
    Options all = Options.NONE.with(Options.writesNulls(false, crud.at())).and(options);
    boolean writesNulls =
        options.settings().stream().anyMatch(it -> it.option() == Setting.Option.WRITES_NULLS);
    List<MappedColumn> columns = new ArrayList<>(crud.mapping().written());
    columns.removeIf(column -> !writesNulls && values.apply(column).value() instanceof Value.Null);
    return crud.insert(columns, values, all);
  }

  Answer update(Argument entity, Options options, JavaType returned) {
    return guarded(
        entity,
        options,
        returned,
        (crud, all) -> update(crud, entity, withNextVersion(crud, entity), all));
  }

  static Statement update(
      Crud crud, Argument entity, Function<MappedColumn, Argument> values, Options options) {
    return crud.update(
        crud.equalities(crud.mapping().assigned(), values), crud.keyOf(entity), options);
  }

  Answer delete(Argument entity, Options options, JavaType returned) {
    return guarded(
        entity, options, returned, (crud, all) -> crud.delete(List.of(), crud.keyOf(entity), all));
  }

  /**
   * What a repository does with an entity: it inserts it, unless its version shows that it is
   * stored.
   */
  Value save(Argument entity, Style style) {
    Options nulls = Options.NONE.with(Options.writesNulls(true, call.own()));
    call.machine()
        .flow()
        .branch(
            version().map(version -> isNew(entity, version)).orElse(call.constant(true)),
            call.own(),
            () -> insert(entity, nulls, style.none()).rows(),
            () -> update(entity, Options.NONE, style.none()).rows());
    return entity.value();
  }

  private Value isNew(Argument entity, MappedColumn version) {
    Crud crud = new Crud(call, Api.SPRING, mapping.orElseThrow(), call.at());
    Value value = crud.valuesOf(entity).apply(version).value();
    JavaType type = version.property().type();
    return type.equals(type.unboxed())
        ? Operators.equal(value, call.constant(0), call.own())
        : Operators.isNull(value, call.own());
  }

  /** With a version, a write is made only if the row still has it, and fails loudly otherwise. */
  private Answer guarded(
      Argument entity,
      Options options,
      JavaType returned,
      BiFunction<Crud, Options, Statement> writer) {
    if (version().isEmpty()) {
      return send(returned, crud -> writer.apply(crud, options));
    }
    return send(returned, crud -> writer.apply(crud, ifSameVersion(crud, entity, options)))
        .enforced();
  }

  private Options ifSameVersion(Crud crud, Argument entity, Options options) {
    List<Clause> tests = new ArrayList<>(options.clauses(Part.IF));
    tests.addAll(crud.equalities(version().stream().toList(), crud.valuesOf(entity)));
    return options.with(Part.IF, Clause.list("", " AND ", tests, crud.at()));
  }

  private Function<MappedColumn, Argument> withNextVersion(Crud crud, Argument entity) {
    Function<MappedColumn, Argument> values = crud.valuesOf(entity);
    return column -> {
      Argument own = values.apply(column);
      if (column.source() != MappedColumn.Source.VERSION) {
        return own;
      }
      Value next =
          own.value() instanceof Value.Null
              ? call.constant(0)
              : Operators.arithmetic("+", own.value(), call.constant(1), call.own());
      return new Argument(next, own.at(), own.label());
    };
  }

  private Optional<MappedColumn> version() {
    return mapping.flatMap(Mapping::version);
  }
}
