package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Heap;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.javasrc.value.TypeValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What driver 4's mapper gives to a query provider: its context, and the entities' helpers. */
record EntityHelperMethods(Mappings entities) {
  private static final String PACKAGE = "com.datastax.oss.driver.api.mapper";

  private static final Value QUERY_BUILDER =
      new TypeValue(JavaType.of("com.datastax.oss.driver.api.querybuilder.QueryBuilder"));

  void declare(Library library) {
    library
        .family()
        .in(PACKAGE, "MapperContext")
        .on("getSession", call -> call.unknown(Driver.FOUR.session()));
    library
        .family()
        .in(PACKAGE + ".entity", "EntityHelper")
        .on("insert", chain(it -> it.each(it.start("insertInto"), "value", it.mapping.written())))
        .on("selectStart", chain(Chain::selectStart))
        .on("selectByPrimaryKey", chain(it -> it.whereKey(it.selectStart())))
        .on("updateStart", chain(Chain::updateStart))
        .on("updateByPrimaryKey", chain(it -> it.whereKey(it.updateStart())))
        .on("deleteByPrimaryKey", chain(it -> it.whereKey(it.start("deleteFrom"))))
        .on("getTableId", chain(it -> it.name(it.mapping.table())))
        .on("get", this::get)
        .on("set", call -> set(call, call.given(0), call.given(1), isLenient(call)));
  }

  private static JavaType entityOf(Invocation call) {
    return call.self().type().argument(0);
  }

  private Value get(Invocation call) {
    return Answer.mapped(call.argument(0), entityOf(call), entities.of(call, entityOf(call)));
  }

  private static boolean isLenient(Invocation call) {
    return call.count() > 3 && Conditions.truth(call.argument(3)).orElse(true);
  }

  private Library.Handler chain(Function<Chain, Value> builder) {
    return call ->
        entities
            .of(call, entityOf(call))
            .map(it -> builder.apply(new Chain(call, it)))
            .orElse(null);
  }

  /** Binds an entity's properties by name. A lenient call skips those that have no marker. */
  Value set(Invocation call, Argument entity, Argument target, boolean isLenient) {
    Heap heap = call.machine().heap();
    if (!(heap.content(target.value()) instanceof Sendable held)) {
      return target.value();
    }
    Optional<Mapping> mapping = entities.of(call, entity.value().type()).filter(_ -> !isLenient);
    Statement bound =
        mapping
            .map(it -> bind(new Crud(call, Api.MAPPER_4, it, call.at()), entity, held.statement()))
            .orElseGet(() -> held.statement().with(Statement.Gap.BINDINGS));
    return heap.update(target.value(), held.with(bound), call.own());
  }

  /**
   * The mapper converts the values, so their types say nothing of codecs. It skips a null, so a
   * property that the statement does not name may well be one.
   */
  private static Statement bind(Crud crud, Argument entity, Statement statement) {
    Function<MappedColumn, Argument> values = crud.valuesOf(entity);
    String text = Casing.lower(statement.text().characters());
    Statement bound = statement.with(Options.writesNulls(false, crud.at()));
    for (MappedColumn column : crud.mapping().written()) {
      Name name = column.name();
      Argument value = values.apply(column);
      if (name.cql().map(it -> text.contains(Casing.lower(it))).orElse(true)
          && !(value.value() instanceof Value.Null)) {
        bound = bound.with(Bindings.of(crud.call(), name.value(), value, JavaType.UNKNOWN));
      }
    }
    return bound;
  }

  /** Makes the calls of the query builder that a helper makes, so that the user's can follow. */
  private record Chain(Invocation call, Mapping mapping) {
    Value start(String verb) {
      Value table = name(mapping.table());
      return mapping
          .keyspace()
          .map(keyspace -> invoke(QUERY_BUILDER, verb, name(keyspace), table))
          .orElseGet(() -> invoke(QUERY_BUILDER, verb, table));
    }

    Value selectStart() {
      Value chain = start("selectFrom");
      KeyAnnotations annotations =
          new KeyAnnotations(call.machine().world(), EntityClasses.PACKAGE);
      for (Clause selector :
          annotations.selectors(new Crud(call, Api.MAPPER_4, mapping, call.at()))) {
        chain = invoke(chain, "raw", selector.text());
      }
      return chain;
    }

    Value updateStart() {
      return each(start("update"), "setColumn", mapping.assigned());
    }

    Value each(Value start, String method, List<MappedColumn> columns) {
      Value chain = start;
      for (MappedColumn column : columns) {
        chain = invoke(chain, method, name(column.name()), marker(column));
      }
      return chain;
    }

    Value whereKey(Value start) {
      Value chain = start;
      for (MappedColumn column : mapping.key()) {
        chain =
            invoke(invoke(chain, "whereColumn", name(column.name())), "isEqualTo", marker(column));
      }
      return chain;
    }

    private Value marker(MappedColumn column) {
      return invoke(QUERY_BUILDER, "bindMarker", name(column.name()));
    }

    private Value name(Name name) {
      return name.identifier(call.at());
    }

    private Value invoke(Value receiver, String method, Value... values) {
      List<Argument> arguments = Stream.of(values).map(it -> new Argument(it, call.own())).toList();
      return call.as(receiver, method, arguments).perform();
    }
  }
}
