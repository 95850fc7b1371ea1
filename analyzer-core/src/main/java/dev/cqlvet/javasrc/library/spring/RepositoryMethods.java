package dev.cqlvet.javasrc.library.spring;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.value.Operators;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The methods that a repository inherits. Its receiver's first type argument is the entity. */
record RepositoryMethods(Mappings entities) {
  static final String PACKAGE = SpringLibraries.ROOT + ".repository";
  static final String COMMON = SpringLibraries.COMMONS + ".repository";

  /** What one of the methods does with its entity's table. */
  @FunctionalInterface
  private interface Method {
    Value run(Table table, Style style);
  }

  Library.Family declare(Library library) {
    return library
        .family()
        .in(PACKAGE, "CassandraRepository MapIdCassandraRepository TypedIdCassandraRepository")
        .in(PACKAGE, "ReactiveCassandraRepository support.SimpleCassandraRepository")
        .in(PACKAGE, "support.SimpleReactiveCassandraRepository")
        .in(COMMON, "Repository CrudRepository ListCrudRepository PagingAndSortingRepository")
        .in(COMMON + ".reactive", "ReactiveCrudRepository ReactiveSortingRepository")
        .in(COMMON + ".reactive", "RxJava2CrudRepository RxJava3CrudRepository")
        .on(
            "save saveAll",
            of((table, style) -> write(table, style, (own, it) -> own.save(it, style))))
        .on(
            "insert",
            of((table, style) -> write(table, style, (own, it) -> insert(own, it, style))))
        .on(
            "findById",
            of((table, style) -> table.selectById(id(table), style.optional(table.entity()))))
        .on("findOne", of((table, style) -> table.selectById(id(table), style.one(table.entity()))))
        .on(
            "existsById exists",
            of((table, style) -> table.existsById(id(table), style.one(JavaType.BOOLEAN))))
        .on("findAll findAllById", of(RepositoryMethods::findAll))
        .on(
            "count",
            of((table, style) -> table.send(style.one(JavaType.LONG), Query.ALL::count).value()))
        .on("deleteById", of((table, style) -> table.deleteById(id(table), style.none())))
        .on("delete deleteAll deleteAllById", of(RepositoryMethods::delete));
  }

  /** A repository of no particular store is Cassandra's only if its entity says so. */
  private Library.Handler of(Method method) {
    return call -> {
      JavaType type = call.self().type();
      Optional<Mapping> mapping = entities.of(call, type.argument(0));
      World world = call.machine().world();
      boolean isOurs =
          type.name().startsWith(PACKAGE)
              || mapping.flatMap(it -> PersistentClasses.table(it.type(), world)).isPresent();
      return isOurs
          ? method.run(
              new Table(call, mapping, new Argument(call.self(), call.at())), Style.of(type))
          : null;
    };
  }

  private static Argument id(Table table) {
    Invocation call = table.call();
    Argument id = call.given(0);
    return Variadic.isPublisher(id.value().type())
        ? new Argument(Boxes.open(call, id.value()), id.at())
        : id;
  }

  /** An object of a subclass goes to that class's table. */
  private Value write(Table table, Style style, BiFunction<Table, Argument, Value> write) {
    Invocation call = table.call();
    Function<Argument, Value> one =
        entity -> {
          Table own = Table.ofEntity(entities, call, entity);
          boolean isSubclass =
              own.mapping().isPresent()
                  && table
                      .mapping()
                      .map(it -> own.mapping().get().type().lineage().contains(it.type()))
                      .orElse(true);
          return write.apply(isSubclass || table.mapping().isEmpty() ? own : table, entity);
        };
    return call.name().endsWith("All") || Variadic.isMany(call, 0)
        ? style.many(call, Variadic.each(call, call.given(0), one))
        : style.one(one.apply(call.given(0)));
  }

  private static Value insert(Table table, Argument entity, Style style) {
    table.insert(entity, Options.NONE, style.none());
    return entity.value();
  }

  private static Value findAll(Table table, Style style) {
    Invocation call = table.call();
    if (call.name().endsWith("ById") || Variadic.isMany(call, 0)) {
      return table
          .send(
              style.many(table.entity()),
              crud -> crud.select(List.of(), among(crud), List.of(), Options.NONE))
          .value();
    }
    return call.count() == 0
        ? table.send(style.many(table.entity()), Query.ALL::select).value()
        : table
            .send(
                style.one(JavaType.of(ResultMethods.SLICE, table.entity())),
                Query.ALL.paged(call.given(0))::select)
            .value();
  }

  private static List<Clause> among(Crud crud) {
    Invocation call = crud.call();
    Clause column = crud.mapping().key().getFirst().name().in(crud.at());
    return List.of(
        Ids.isSimple(crud.mapping())
            ? Clause.format(crud.at(), "%s IN %s", column, Clause.marker(call.given(0), crud.at()))
            : Clause.of(Text.of(call.unknown(JavaType.UNKNOWN), call.given(0).at())));
  }

  /**
   * One entity is deleted by its id, whatever its version. In 1.x {@code delete} takes an id too.
   */
  private static Value delete(Table table, Style style) {
    Invocation call = table.call();
    if (call.count() == 0) {
      return table.send(style.none(), Crud::truncate).value();
    }
    if (call.name().equals("delete") && !Variadic.isMany(call, 0)) {
      boolean isEntity =
          !call.argument(0).type().isKnown()
              || call.argument(0).type().simpleName().equals("Object");
      Argument given = call.given(0);
      return table.deleteById(
          isEntity
              ? new Argument(Operators.retyped(given.value(), table.entity()), given.at())
              : given,
          style.none());
    }
    if (call.name().endsWith("ById") && table.mapping().filter(Ids::isSimple).isPresent()) {
      return table
          .send(style.none(), crud -> crud.delete(List.of(), among(crud), Options.NONE))
          .value();
    }
    Variadic.each(
        call,
        call.given(0),
        it ->
            call.name().endsWith("ById")
                ? table.deleteById(it, style.none())
                : table.delete(it, Options.NONE, style.none()).value());
    return style.one(call.machine().flow().nothing());
  }
}
