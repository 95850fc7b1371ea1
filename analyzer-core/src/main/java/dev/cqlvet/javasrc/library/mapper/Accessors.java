package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Framework;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code @Accessor} interfaces of driver 3's mapper. */
record Accessors(Mappings tables) implements Framework {
  private static final String ANNOTATIONS = TableClasses.PACKAGE + ".";

  @Override
  public boolean implementsType(JavaClass type) {
    return type.annotation(ANNOTATIONS + "Accessor").isPresent();
  }

  @Override
  public Optional<Entity> entity(JavaClass type, World world) {
    return TableClasses.table(type, world)
        .filter(_ -> !type.isAbstract())
        .flatMap(table -> tables.of(type, world).flatMap(mapping -> mapping.entity(table.at())));
  }

  @Override
  public @Nullable Value call(Invocation call, JavaClass type, @Nullable JavaMethod declared) {
    if (declared == null) {
      return null;
    }
    Declared method = new Declared(call, declared);
    return method
        .annotation(ANNOTATIONS + "Query")
        .flatMap(query -> query.text("value").map(text -> run(method, text, query.at())))
        .orElse(null);
  }

  private Value run(Declared method, Text text, Span annotation) {
    List<Clause.Slot> slots = new ArrayList<>();
    for (Declared.Passed passed : method.arguments()) {
      Optional<Value> name =
          method
              .annotation(passed, ANNOTATIONS + "Param")
              .flatMap(param -> param.argument("value"))
              .map(Argument::value);
      slots.add(new Clause.Slot(name, passed.argument()));
    }
    Options options =
        method
            .annotation(ANNOTATIONS + "QueryParameters")
            .map(given -> StatementSettings.of(given, "consistency", "idempotent", "fetchSize"))
            .orElse(Options.NONE);
    Statement statement = new Clause(text, slots).statement(method.call(), Api.MAPPER_3);
    return method.run(
        method.stepped(options.applyTo(statement), annotation),
        tables.within(method.call(), method.returned()),
        answer -> answer);
  }
}
