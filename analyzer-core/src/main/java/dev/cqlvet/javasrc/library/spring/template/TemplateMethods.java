package dev.cqlvet.javasrc.library.spring.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Requests;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.ResultMethods;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.entity.EntityTable;
import dev.cqlvet.javasrc.library.spring.entity.EntityWrite;
import dev.cqlvet.javasrc.library.spring.query.Query;
import dev.cqlvet.javasrc.library.spring.query.Update;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code CassandraOperations}, and its asynchronous and reactive twins. */
public record TemplateMethods(Mappings entities) {
  /** Declares them. In 1.x they have the methods of {@code CqlOperations} too. */
  public void declare(Library library, Library.Family cql) {
    library
        .family()
        .extending(cql)
        .in(Packages.CORE, "CassandraOperations CassandraTemplate FluentCassandraOperations")
        .in(Packages.CORE, "CassandraAdminOperations CassandraAdminTemplate")
        .in(Packages.CORE, "AsyncCassandraOperations AsyncCassandraTemplate")
        .in(Packages.CORE, "ReactiveCassandraOperations ReactiveCassandraTemplate")
        .in(Packages.CORE, "ReactiveFluentCassandraOperations")
        .on("select selectAll", select(Style::many))
        .on("selectOne", select(Style::one))
        .on("stream", select((_, entity) -> JavaType.of(Sequences.STREAM, entity)))
        .on("slice", select(Style::slice))
        .on("selectOneById", this::selectById)
        .on("count", Alternatives.split(call -> table(call).count(query(call))))
        .on("exists", Alternatives.split(this::exists))
        .on("query", call -> isClass(call, 0) ? FluentMethods.start(call) : null)
        .on("insert", fluentOr(this::insert))
        .on("update", fluentOr(this::update))
        .on("delete", fluentOr(this::delete))
        .on("insertAsynchronously", Alternatives.split(this::insert))
        .on("updateAsynchronously", Alternatives.split(this::update))
        .on("deleteAsynchronously", Alternatives.split(this::delete))
        .on("deleteById", call -> table(call).deleteById(id(call), JavaType.BOOLEAN))
        .on("truncate deleteAll", call -> isClass(call, 0) ? table(call).truncate() : null)
        .on("execute", CqlTemplateMethods.FOR_RESULT_SET)
        .on("batchOps", BatchOperations::create)
        .on("getTableName", this::tableName)
        .on("getCqlOperations", TemplateMethods::cqlOperations)
        .on("getAsyncCqlOperations getReactiveCqlOperations", TemplateMethods::cqlOperations);
  }

  private static Value cqlOperations(Invocation call) {
    return call.unknown(JavaType.of(Packages.CQL + "." + call.name().substring(3)));
  }

  private static Library.Handler fluentOr(Function<Invocation, Value> direct) {
    return call -> isClass(call, 0) ? FluentMethods.start(call) : Alternatives.each(call, direct);
  }

  private static boolean isClass(Invocation call, int index) {
    return Arguments.isClass(call.given(index));
  }

  /** The entity's class is the last argument; in 1.x it may be the first. */
  private EntityTable table(Invocation call) {
    int index = isClass(call, 0) ? 0 : Math.max(0, call.count() - 1);
    return EntityTable.ofClass(entities, call, call.given(index));
  }

  private static Argument id(Invocation call) {
    return call.given(isClass(call, 0) ? 1 : 0);
  }

  private static boolean takesQuery(Invocation call) {
    return call.argument(0).type().equals(Query.TYPE);
  }

  private static Query query(Invocation call) {
    return isClass(call, 0) ? Query.ALL : Query.of(call, call.given(0));
  }

  private @Nullable Value tableName(Invocation call) {
    return table(call).mapping().map(it -> it.table().identifier(call.at())).orElse(null);
  }

  private Library.Handler select(BiFunction<Style, JavaType, JavaType> shape) {
    return Alternatives.split(call -> {
      EntityTable table = table(call);
      JavaType returned = shape.apply(table.style(), Arguments.typeNamedBy(table.source()));
      return takesQuery(call) || isClass(call, 0)
          ? table.send(returned, query(call)::select).value()
          : Requests.each(
              call,
              call.given(0),
              Api.SPRING,
              it -> Answer.to(call, it, returned, table.mapping()).value());
    });
  }

  private Value selectById(Invocation call) {
    EntityTable table = table(call);
    return table.selectById(id(call), table.style().one(table.entity()));
  }

  private Value exists(Invocation call) {
    return takesQuery(call)
        ? table(call).exists(query(call)::exists)
        : table(call).existsById(id(call));
  }

  private Value insert(Invocation call) {
    return write(call, EntityWrite.INSERT);
  }

  private Value update(Invocation call) {
    return isClass(call, 2)
        ? table(call).one(JavaType.BOOLEAN, it -> query(call).update(it, Update.of(call.given(1))))
        : write(call, EntityWrite.UPDATE);
  }

  private Value delete(Invocation call) {
    return isClass(call, 1)
        ? table(call).one(JavaType.BOOLEAN, query(call)::delete)
        : write(call, EntityWrite.DELETE);
  }

  /** Without options the entity comes back, and with them the answer. 1.x also takes a list. */
  private Value write(Invocation call, EntityWrite kind) {
    int last = call.count() - 1;
    boolean hasOptions = last > 0 && !call.argument(last).type().simpleName().endsWith("Listener");
    Options options = hasOptions ? Options.in(call, call.given(last)) : Options.NONE;
    Function<Argument, Value> one =
        entity -> {
          Answer answer = EntityTable.ofEntity(entities, call, entity).write(kind, entity, options);
          return hasOptions ? ResultMethods.written(answer, entity) : entity.value();
        };
    return Arguments.isMany(call, 0)
        ? Arguments.each(call, call.given(0), one)
        : Style.of(call).one(one.apply(call.given(0)));
  }
}
