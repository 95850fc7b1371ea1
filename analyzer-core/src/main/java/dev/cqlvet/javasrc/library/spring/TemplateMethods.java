package dev.cqlvet.javasrc.library.spring;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Identifier;
import dev.cqlvet.javasrc.library.driver.Requests;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import java.util.function.BiFunction;
import java.util.function.Function;

/** {@code CassandraOperations}, and its asynchronous and reactive twins. */
record TemplateMethods(Mappings entities) {
  /** One of the writes that take an entity. */
  @FunctionalInterface
  private interface Write {
    Answer run(Table table, Argument entity, Options options, JavaType returned);
  }

  /** Declares them. In 1.x they have the methods of {@code CqlOperations} too. */
  void declare(Library library, Library.Family cql) {
    FluentMethods fluent = new FluentMethods(entities);
    library
        .family()
        .extending(cql)
        .in(SpringLibraries.CORE, "CassandraOperations CassandraTemplate FluentCassandraOperations")
        .in(SpringLibraries.CORE, "CassandraAdminOperations CassandraAdminTemplate")
        .in(SpringLibraries.CORE, "AsyncCassandraOperations AsyncCassandraTemplate")
        .in(SpringLibraries.CORE, "ReactiveCassandraOperations ReactiveCassandraTemplate")
        .in(SpringLibraries.CORE, "ReactiveFluentCassandraOperations")
        .on("select selectAll", select(Style::many))
        .on("selectOne", select(Style::one))
        .on("stream", select((_, entity) -> JavaType.of("java.util.stream.Stream", entity)))
        .on("slice", select((style, entity) -> style.one(JavaType.of(ResultMethods.SLICE, entity))))
        .on(
            "selectOneById",
            call -> table(call).selectById(subject(call), one(call, table(call).entity())))
        .on("count", Alternatives.split(this::count))
        .on("exists", Alternatives.split(this::exists))
        .on("query", call -> isClass(call, 0) ? fluent.start(call) : null)
        .on(
            "insert insertAsynchronously",
            Alternatives.split(
                call -> isClass(call, 0) ? fluent.start(call) : write(call, Table::insert)))
        .on(
            "update updateAsynchronously",
            Alternatives.split(call -> isClass(call, 0) ? fluent.start(call) : update(call)))
        .on(
            "delete deleteAsynchronously",
            Alternatives.split(call -> isClass(call, 0) ? fluent.start(call) : delete(call)))
        .on(
            "deleteById",
            call -> table(call).deleteById(subject(call), one(call, JavaType.BOOLEAN)))
        .on(
            "truncate deleteAll",
            call ->
                isClass(call, 0)
                    ? table(call).send(Style.of(call).none(), Crud::truncate).value()
                    : null)
        .on(
            "execute",
            call -> cql.handle(call.as(call.self(), "queryForResultSet", call.arguments())))
        .on("batchOps", BatchOperations::create)
        .on(
            "getTableName",
            call ->
                table(call)
                    .mapping()
                    .map(it -> new Identifier(it.table().in(call.at()).text()))
                    .orElse(null))
        .on("getCqlOperations", call -> cqlOperations(call, Style.BLOCKING))
        .on("getAsyncCqlOperations", call -> cqlOperations(call, Style.ASYNC))
        .on("getReactiveCqlOperations", call -> cqlOperations(call, Style.REACTIVE));
  }

  private static Value cqlOperations(Invocation call, Style style) {
    String prefix = style == Style.BLOCKING ? "" : Casing.capitalize(Casing.lower(style.name()));
    return call.unknown(JavaType.of(SpringLibraries.CQL + "." + prefix + "CqlOperations"));
  }

  private static boolean isClass(Invocation call, int index) {
    return call.argument(index).type().name().equals("java.lang.Class");
  }

  private static JavaType one(Invocation call, JavaType type) {
    return Style.of(call).one(type);
  }

  /** The entity's class is the last argument; in 1.x it may be the first. */
  private Table table(Invocation call) {
    return Table.ofClass(
        entities, call, call.given(isClass(call, 0) ? 0 : Math.max(0, call.count() - 1)));
  }

  private static Argument subject(Invocation call) {
    return call.given(isClass(call, 0) ? 1 : 0);
  }

  private static boolean takesQuery(Invocation call) {
    return call.argument(0).type().equals(Query.TYPE);
  }

  private static Query query(Invocation call) {
    return isClass(call, 0) ? Query.ALL : Query.of(call, call.given(0));
  }

  private Library.Handler select(BiFunction<Style, JavaType, JavaType> shape) {
    return Alternatives.split(call -> {
      Table table = table(call);
      JavaType returned = shape.apply(Style.of(call), table.source().value().type().argument(0));
      return takesQuery(call) || isClass(call, 0)
          ? table.send(returned, query(call)::select).value()
          : Requests.each(
              call,
              call.given(0),
              Api.SPRING,
              it -> Answer.to(call, it, returned, table.mapping()).value());
    });
  }

  private Value count(Invocation call) {
    return table(call).send(one(call, JavaType.LONG), query(call)::count).value();
  }

  private Value exists(Invocation call) {
    JavaType returned = one(call, JavaType.BOOLEAN);
    return takesQuery(call)
        ? table(call).send(returned, query(call)::exists).testingExistence().value()
        : table(call).existsById(subject(call), returned);
  }

  private Value update(Invocation call) {
    return call.count() == 3 && isClass(call, 2)
        ? table(call)
            .send(
                one(call, JavaType.BOOLEAN),
                crud -> query(call).update(crud, Update.of(call.given(1))))
            .value()
        : write(call, Table::update);
  }

  private Value delete(Invocation call) {
    return isClass(call, 1)
        ? table(call).send(one(call, JavaType.BOOLEAN), query(call)::delete).value()
        : write(call, Table::delete);
  }

  /** Without options the entity comes back, and with them the answer. 1.x also takes a list. */
  private Value write(Invocation call, Write write) {
    boolean hasOptions =
        call.count() > 1
            && !call.argument(call.count() - 1).type().simpleName().endsWith("Listener");
    Options options = hasOptions ? Options.in(call, call.given(call.count() - 1)) : Options.NONE;
    Style style = Style.of(call);
    Function<Argument, Value> one =
        entity -> {
          Answer answer =
              write.run(Table.ofEntity(entities, call, entity), entity, options, style.none());
          return hasOptions ? ResultMethods.written(answer, entity) : entity.value();
        };
    return Variadic.isMany(call, 0)
        ? Variadic.each(call, call.given(0), one)
        : style.one(one.apply(call.given(0)));
  }
}
