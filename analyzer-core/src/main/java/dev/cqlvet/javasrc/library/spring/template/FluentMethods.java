package dev.cqlvet.javasrc.library.spring.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Name;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.ResultMethods;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.entity.EntityTable;
import dev.cqlvet.javasrc.library.spring.entity.EntityWrite;
import dev.cqlvet.javasrc.library.spring.query.Query;
import dev.cqlvet.javasrc.library.spring.query.Update;
import java.util.Optional;
import java.util.function.BiFunction;

/** The fluent API: {@code template.update(Order.class).matching(query).apply(update)}. */
public record FluentMethods(Mappings entities) {
  /** The method that starts a chain. */
  private enum Verb {
    QUERY,
    INSERT,
    UPDATE,
    DELETE
  }

  /**
   * A chain so far.
   *
   * @param type the template's style, and any one of the API's many interfaces
   * @param verb the method that starts it
   * @param entity the class that it starts with
   * @param table where another than the entity's is named
   * @param result what each row is made into
   * @param query its rows and its options
   */
  private record Chain(
      JavaType type, Verb verb, Argument entity, Optional<Name> table, JavaType result, Query query)
      implements Value.Opaque {
    Chain with(Query other) {
      return new Chain(type, verb, entity, table, result, other);
    }

    Chain with(Options options) {
      return with(query.with(options));
    }

    Chain in(Argument name) {

      return new Chain(type, verb, entity, Optional.of(Name.given(name)), result, query);
    }

    Chain as(JavaType other) {
      return new Chain(type, verb, entity, table, other, query);
    }
  }

  public void declare(Library library) {
    library
        .family()
        .in(Packages.CORE, "ExecutableSelectOperation.ExecutableSelect")
        .in(Packages.CORE, "ReactiveSelectOperation.ReactiveSelect")
        .in(Packages.CORE, "ExecutableInsertOperation.ExecutableInsert")
        .in(Packages.CORE, "ExecutableUpdateOperation.TerminatingUpdate")
        .on("inTable", step((chain, call) -> chain.in(call.given(0))))
        .on("as", step((chain, call) -> chain.as(Arguments.typeNamedBy(call.given(0)))))
        .on("matching", step((chain, call) -> chain.with(Query.of(call, call.given(0)))))
        .on("withOptions", step((chain, call) -> chain.with(Options.in(call, call.given(0)))))
        .on("all stream", end(FluentMethods::all))
        .on("one first oneValue firstValue", end(FluentMethods::one))
        .on("count", end((chain, table) -> table.count(chain.query)))
        .on("exists", end((chain, table) -> table.exists(chain.query::exists)))
        .on("apply", end(FluentMethods::apply));
  }

  /** Starts a chain at a template's method that is given a class. */
  static Value start(Invocation call) {
    String type =
        Style.of(call) == Style.REACTIVE
            ? ".ReactiveSelectOperation.ReactiveSelect"
            : ".ExecutableSelectOperation.ExecutableSelect";
    JavaType entity = Arguments.typeNamedBy(call.given(0));
    return new Chain(
        JavaType.of(Packages.CORE + type),
        Verb.valueOf(Casing.upper(call.name())),
        call.given(0),
        Optional.empty(),
        entity,
        Query.ALL);
  }

  private static Library.Handler step(BiFunction<Chain, Invocation, Value> step) {
    return call ->
        call.self() instanceof Chain chain
            ? Alternatives.each(call, it -> step.apply(chain, it))
            : null;
  }

  private Library.Handler end(BiFunction<Chain, EntityTable, Value> terminal) {
    return step((chain, call) -> {
      Optional<Mapping> own = EntityTable.ofClass(entities, call, chain.entity).mapping();
      Optional<Mapping> mapping = own.map(it -> chain.table.map(it::inTable).orElse(it));
      return terminal.apply(chain, new EntityTable(call, mapping, chain.entity));
    });
  }

  private static Value all(Chain chain, EntityTable table) {
    if (chain.verb == Verb.DELETE) {
      return table.one(ResultMethods.WRITE_RESULT, chain.query::delete);
    }
    boolean isStream = table.call().name().equals("stream");
    JavaType returned =
        isStream ? JavaType.of(Sequences.STREAM, chain.result) : table.style().many(chain.result);
    return table.send(returned, chain.query::select).value();
  }

  /** Spring asks for two rows where it has to show that there is just one. */
  private static Value one(Chain chain, EntityTable table) {
    Invocation call = table.call();
    if (chain.verb == Verb.INSERT) {
      Answer answer = table.write(EntityWrite.INSERT, call.given(0), chain.query.options());
      return table.style().one(ResultMethods.written(answer, call.given(0)));
    }
    Clause limit = Clause.of(call.name().startsWith("first") ? "1" : "2", call.own());
    JavaType returned =
        call.name().endsWith("Value") ? chain.result : table.style().optional(chain.result);
    return table.send(returned, chain.query.limited(limit)::select).value();
  }

  private static Value apply(Chain chain, EntityTable table) {
    Update update = Update.of(table.call().given(0));
    return table.one(ResultMethods.WRITE_RESULT, crud -> chain.query.update(crud, update));
  }
}
