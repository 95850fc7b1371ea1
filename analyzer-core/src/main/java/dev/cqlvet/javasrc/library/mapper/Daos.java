package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Framework;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code @Dao} interfaces of driver 4's mapper. */
record Daos(Mappings entities) implements Framework {
  @Override
  public boolean implementsType(JavaClass type) {
    return type.annotation(EntityClasses.PACKAGE + ".Dao").isPresent();
  }

  @Override
  public Optional<Entity> entity(JavaClass type, World world) {
    return EntityClasses.entity(type, world).flatMap(entity -> entities.entity(type, entity));
  }

  @Override
  public @Nullable Value call(Invocation call, JavaClass type, @Nullable JavaMethod declared) {
    if (declared == null) {
      return null;
    }
    Declared method = new Declared(call, declared);
    for (Declaration.Annotation written : declared.declaration().annotations()) {
      Value value =
          method
              .annotation(EntityClasses.PACKAGE + "." + written.simpleName())
              .map(annotation -> evaluate(type, method, annotation))
              .orElse(null);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  private @Nullable Value evaluate(JavaClass dao, Declared method, Attributes annotation) {
    DaoStatements statements = new DaoStatements(method, annotation);
    Invocation call = method.call();
    return switch (annotation.annotation().simpleName()) {
      case "Select" -> crud(dao, statements, statements::select);
      case "Insert" -> crud(dao, statements, statements::insert);
      case "Update" -> crud(dao, statements, statements::update);
      case "Delete" -> crud(dao, statements, statements::delete);
      case "Increment" -> crud(dao, statements, statements::increment);
      case "Query" -> query(dao, statements);
      case "DaoFactory" -> DaoFactories.create(method);
      case "QueryProvider" -> provided(method, annotation);
      case "GetEntity" ->
          Answer.mapped(
              call.argument(0), method.returned(), entities.within(call, method.returned()));
      case "SetEntity" -> setEntity(method, annotation);
      default -> null;
    };
  }

  private @Nullable Value crud(
      JavaClass dao, DaoStatements statements, Function<Crud, Statement> writer) {
    Declared method = statements.method();
    Invocation call = method.call();
    Optional<Mapping> mapping =
        mappingOf(dao, statements)
            .map(it -> DaoFactories.tableOf(method).map(it::inTable).orElse(it));
    if (mapping.isEmpty()) {
      // A generic DAO says nothing until another fills in its entity.
      return method.isAlone()
          ? null
          : method.run(Crud.unread(call, Api.MAPPER_4, call.given(0)), mapping);
    }
    Crud crud = new Crud(call, Api.MAPPER_4, mapping.get(), statements.annotation().at());
    return run(dao, statements, writer.apply(crud), mapping);
  }

  private Optional<Mapping> mappingOf(JavaClass dao, DaoStatements statements) {
    Invocation call = statements.method().call();
    return statements
        .annotation()
        .type("entityClass")
        .flatMap(type -> entities.of(call, type))
        .or(() -> entities.within(call, statements.method().returned()))
        .or(() ->
            statements.method().arguments().stream()
                .findFirst()
                .flatMap(first -> entities.of(call, first.type())))
        .or(() ->
            dao.supertypes().stream()
                .flatMap(it -> entities.within(call, it).stream())
                .findFirst());
  }

  private @Nullable Value query(JavaClass dao, DaoStatements statements) {
    Declared method = statements.method();
    Optional<Mapping> mapping = entities.within(method.call(), method.returned());
    return statements.query(mapping).map(it -> run(dao, statements, it, mapping)).orElse(null);
  }

  private static Value run(
      JavaClass dao, DaoStatements statements, Statement statement, Optional<Mapping> mapping) {
    Declared method = statements.method();
    Span at = statements.annotation().at();
    Options options =
        method
            .annotation(EntityClasses.PACKAGE + ".StatementAttributes")
            .map(it -> StatementSettings.of(it, "consistencyLevel", "idempotence", "pageSize"))
            .orElse(Options.NONE)
            .with(Options.writesNulls(writesNulls(dao, statements.annotation()), at));
    Statement set = method.stepped(options.applyTo(statement), at);
    return statements
        .customizer()
        .map(function -> customized(method, function, set, mapping))
        .orElseGet(() -> method.run(set, mapping));
  }

  private static boolean writesNulls(JavaClass dao, Attributes method) {
    String name = EntityClasses.PACKAGE + ".DefaultNullSavingStrategy";
    return method
        .constant("nullSavingStrategy")
        .or(() ->
            Attributes.inherited(method.world(), dao, name).flatMap(it -> it.constant("value")))
        .filter("SET_TO_NULL"::equals)
        .isPresent();
  }

  /** The caller's function gets the statement's builder last, and may set anything. */
  private static Value customized(
      Declared method, Argument function, Statement statement, Optional<Mapping> mapping) {
    Invocation call = method.call();
    Value changed = function.value();
    if (changed instanceof Closure) {
      Value builder = Driver.FOUR.create(call, "BoundStatementBuilder", statement);
      changed = call.machine().closures().apply(changed, List.of(builder), function.at());
    }
    Statement sent =
        call.machine().heap().content(changed) instanceof Sendable built
            ? built.statement()
            : statement.exposed();
    return method.run(sent, mapping);
  }

  private static @Nullable Value provided(Declared method, Attributes annotation) {
    Invocation call = method.call();
    JavaClass provider = annotation.type("providerClass").map(call.machine()::find).orElse(null);
    if (provider == null || method.isAlone()) {
      return null;
    }
    String name = annotation.text("providerMethod").flatMap(Text::constant).orElse(call.name());
    return call.as(World.anyObjectOf(provider), name, call.arguments()).perform();
  }

  /** Either of the two parameters may be the entity. */
  private @Nullable Value setEntity(Declared method, Attributes annotation) {
    Invocation call = method.call();
    if (method.isAlone()) {
      return null;
    }
    int entity = entities.of(call, call.argument(0).type()).isPresent() ? 0 : 1;
    EntitySetter setter = new EntitySetter(call, call.given(entity), call.given(1 - entity));
    return annotation.flag("lenient").isPresent()
        ? setter.someProperties()
        : setter.allProperties(entities);
  }
}
