package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.query.Query;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The table of one call's entity, and what templates and repositories both do with it.
 *
 * @param call what asks for it; its receiver tells the style of the answer
 * @param mapping empty if the entity is not known
 * @param source what would tell the entity: its class, or an object of it
 */
public record EntityTable(Invocation call, Optional<Mapping> mapping, Argument source) {
  /** The table of the class that an argument is. */
  public static EntityTable ofClass(Mappings entities, Invocation call, Argument type) {
    return new EntityTable(call, entities.of(call, Arguments.typeNamedBy(type)), type);
  }

  /** The table of the object that an argument is. */
  public static EntityTable ofEntity(Mappings entities, Invocation call, Argument entity) {
    return new EntityTable(call, entities.of(call, entity.value().type()), entity);
  }

  public Style style() {
    return Style.of(call);
  }

  public JavaType entity() {
    return mapping.map(it -> it.type().type()).orElse(JavaType.UNKNOWN);
  }

  public Statement statement(Function<Crud, Statement> writer) {
    return mapping
        .map(it -> writer.apply(new Crud(call, Api.SPRING, it, call.at())))
        .orElseGet(() -> Crud.unread(call, Api.SPRING, source));
  }

  /** Sends a statement for a method that returns this type. */
  public Answer send(JavaType returned, Function<Crud, Statement> writer) {
    return Answer.to(call, statement(writer), returned, mapping);
  }

  /** The same for a method that gives one thing of a type, in its receiver's style. */
  public Value one(JavaType type, Function<Crud, Statement> writer) {
    return send(style().one(type), writer).value();
  }

  public Value count(Query query) {
    return one(JavaType.LONG, query::count);
  }

  public Value exists(Function<Crud, Statement> writer) {
    return send(style().one(JavaType.BOOLEAN), writer).testingExistence().value();
  }

  public Value truncate() {
    return one(Style.VOID, Crud::truncate);
  }

  public Value selectById(Argument id, JavaType returned) {
    return send(returned, crud -> byId(crud, List.of(), id)).value();
  }

  public Value existsById(Argument id) {
    return exists(crud -> byId(crud, crud.mapping().key(), id));
  }

  private static Statement byId(Crud crud, List<MappedColumn> columns, Argument id) {
    List<Clause> selectors = columns.stream().map(it -> it.name().inPlace()).toList();
    List<Clause> limit = List.of(Clause.of(" LIMIT 1", crud.at()));
    return crud.select(selectors, Ids.where(crud, id), limit, Options.NONE);
  }

  public Value deleteById(Argument id, JavaType result) {
    return one(result, crud -> crud.delete(List.of(), Ids.where(crud, id), Options.NONE));
  }

  public Optional<Versioning> versioning() {
    return mapping.flatMap(Mapping::version).map(Versioning::new);
  }

  /** Writes an entity. Spring throws if a write that tests a version is not applied. */
  public Answer write(EntityWrite kind, Argument entity, Options options) {
    Optional<Versioning> versioning = versioning();
    Answer answer =
        send(
            style().one(Style.VOID),
            crud ->
                versioning
                    .map(it -> it.statement(kind, crud, entity, options))
                    .orElseGet(() -> kind.statement(crud, entity, options)));
    return versioning.isPresent() ? answer.enforced() : answer;
  }
}
