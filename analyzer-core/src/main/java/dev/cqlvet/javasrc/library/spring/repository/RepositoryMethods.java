package dev.cqlvet.javasrc.library.spring.repository;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.entity.EntityTable;
import dev.cqlvet.javasrc.library.spring.entity.EntityWrite;
import dev.cqlvet.javasrc.library.spring.entity.Ids;
import dev.cqlvet.javasrc.library.spring.entity.PersistentClasses;
import dev.cqlvet.javasrc.library.spring.query.Query;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.value.Operators;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The methods that a repository inherits. Its receiver's first type argument is the entity. */
public record RepositoryMethods(Mappings entities) {

  public Library.Family declare(Library library) {
    return library
        .family()
        .in(
            Packages.REPOSITORY,
            "CassandraRepository MapIdCassandraRepository TypedIdCassandraRepository")
        .in(Packages.REPOSITORY, "ReactiveCassandraRepository support.SimpleCassandraRepository")
        .in(Packages.REPOSITORY, "support.SimpleReactiveCassandraRepository")
        .in(
            Packages.COMMON_REPOSITORY,
            "Repository CrudRepository ListCrudRepository PagingAndSortingRepository")
        .in(
            Packages.COMMON_REPOSITORY + ".reactive",
            "ReactiveCrudRepository ReactiveSortingRepository")
        .in(Packages.COMMON_REPOSITORY + ".reactive", "RxJava2CrudRepository RxJava3CrudRepository")
        .on("save saveAll", of(it -> write(it, RepositoryMethods::save)))
        .on("insert", of(it -> write(it, RepositoryMethods::insert)))
        .on("findById", of(it -> it.selectById(id(it), it.style().optional(it.entity()))))
        .on("findOne", of(it -> it.selectById(id(it), it.style().one(it.entity()))))
        .on("existsById exists", of(it -> it.existsById(id(it))))
        .on("findAll findAllById", of(RepositoryMethods::findAll))
        .on("count", of(it -> it.count(Query.ALL)))
        .on("deleteById", of(it -> it.deleteById(id(it), Style.VOID)))
        .on("delete deleteAll", of(RepositoryMethods::delete))
        .on("deleteAllById", of(RepositoryMethods::deleteAllById));
  }

  /** A repository of no particular store is Cassandra's only if its entity says so. */
  private Library.Handler of(Function<EntityTable, Value> method) {
    return call -> {
      JavaType type = call.self().type();
      Optional<Mapping> mapping = entities.of(call, type.argument(0));
      boolean isOurs =
          type.name().startsWith(Packages.REPOSITORY)
              || mapping
                  .filter(it -> PersistentClasses.areOnlyCassandras(it.type().unit()))
                  .isPresent();
      return isOurs
          ? method.apply(new EntityTable(call, mapping, new Argument(call.self(), call.at())))
          : null;
    };
  }

  private static Argument id(EntityTable table) {
    Invocation call = table.call();
    Argument id = call.given(0);
    return Arguments.isPublisher(id.value().type())
        ? new Argument(Boxes.open(call, id.value()), id.at())
        : id;
  }

  /** Writes the entity or entities that a call is given, and gives them back. */
  private Value write(EntityTable table, BiConsumer<EntityTable, Argument> write) {
    Invocation call = table.call();
    Function<Argument, Value> one =
        entity -> {
          write.accept(tableOf(entity, table), entity);
          return entity.value();
        };
    return call.name().endsWith("All") || Arguments.isMany(call, 0)
        ? table.style().many(call, Arguments.each(call, call.given(0), one))
        : table.style().one(one.apply(call.given(0)));
  }

  /** An object of a subclass goes to that class's table. */
  private EntityTable tableOf(Argument entity, EntityTable repository) {
    EntityTable own = EntityTable.ofEntity(entities, repository.call(), entity);
    List<JavaClass> lineage = own.mapping().map(it -> it.type().lineage()).orElse(List.of());
    return repository.mapping().filter(it -> !lineage.contains(it.type())).isPresent()
        ? repository
        : own;
  }

  private static void insert(EntityTable table, Argument entity) {
    table.write(EntityWrite.INSERT, entity, Options.NONE);
  }

  /** An entity is inserted with its nulls, unless its version shows that it is stored. */
  private static void save(EntityTable table, Argument entity) {
    Invocation call = table.call();

    Options nulls = Options.NONE.with(Options.writesNulls(true, call.own()));
    call.machine()
        .flow()
        .branch(
            table.versioning().map(it -> it.isNew(call, entity)).orElse(call.constant(true)),
            call.own(),
            () -> table.write(EntityWrite.INSERT, entity, nulls).rows(),
            () -> table.write(EntityWrite.UPDATE, entity, Options.NONE).rows());
  }

  private static Value findAll(EntityTable table) {
    Invocation call = table.call();
    JavaType all = table.style().many(table.entity());
    if (call.name().endsWith("ById") || Arguments.isMany(call, 0)) {
      return table
          .send(all, it -> it.select(List.of(), among(it), List.of(), Options.NONE))
          .value();
    }
    JavaType slice = table.style().slice(table.entity());
    return call.count() == 0
        ? table.send(all, Query.ALL::select).value()
        : table.send(slice, Query.ALL.paged(call.given(0))::select).value();
  }

  private static List<Clause> among(Crud crud) {
    Argument ids = crud.call().given(0);
    Clause column = crud.mapping().key().getFirst().name().in(crud.at());
    return List.of(
        Ids.isSimple(crud.mapping())
            ? Clause.format(crud.at(), "%s IN %s", column, Clause.marker(ids, crud.at()))
            : Clause.unknown(crud.call(), ids.at()));
  }

  /** One entity is deleted by its id, whatever its version. In 1.x the id itself may be given. */
  private static Value delete(EntityTable table) {
    Invocation call = table.call();
    if (call.count() == 0) {
      return table.truncate();
    }
    if (call.name().endsWith("All") || Arguments.isMany(call, 0)) {
      return forEach(table, it -> table.write(EntityWrite.DELETE, it, Options.NONE).value());
    }
    Argument given = call.given(0);
    Value typed = Operators.convert(given.value(), table.entity(), given.at());
    return table.deleteById(new Argument(typed, given.at(), given.label()), Style.VOID);
  }

  private static Value deleteAllById(EntityTable table) {
    return table.mapping().filter(Ids::isSimple).isPresent()
        ? table.one(Style.VOID, it -> it.delete(List.of(), among(it), Options.NONE))
        : forEach(table, id -> table.deleteById(id, Style.VOID));
  }

  private static Value forEach(EntityTable table, Function<Argument, Value> action) {
    Invocation call = table.call();
    Arguments.each(call, call.given(0), action);
    return table.style().one(call.machine().flow().nothing());
  }
}
