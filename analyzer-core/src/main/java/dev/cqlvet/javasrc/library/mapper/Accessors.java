package dev.cqlvet.javasrc.library.mapper;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Framework;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Mappings;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.source.Span;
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
    return TableClasses.table(type, world).flatMap(table -> tables.entity(type, table));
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
    Statement statement = Statement.of(Api.MAPPER_3, Statement.Form.BOUND, text);
    for (Declared.Passed passed : method.arguments()) {
      statement = statement.with(binding(method, passed, statement.bindings().size()));
    }
    Options options =
        method
            .annotation(ANNOTATIONS + "QueryParameters")
            .map(given -> StatementSettings.of(given, "consistency", "idempotent", "fetchSize"))
            .orElse(Options.NONE);

    return method.run(
        method.stepped(options.applyTo(statement), annotation),
        tables.within(method.call(), method.returned()));
  }

  /** The declared type picks the codec, unless the parameter names one. */
  private static Binding binding(Declared method, Declared.Passed passed, int position) {
    Optional<Attributes> param = method.annotation(passed, ANNOTATIONS + "Param");
    Value marker =
        param
            .flatMap(it -> it.argument("value"))
            .map(Argument::value)
            .orElse(new Value.Constant(position, passed.argument().at()));
    JavaType type =
        param.flatMap(it -> it.argument("codec")).isPresent() ? JavaType.UNKNOWN : passed.type();
    return Bindings.of(method.call(), marker, passed.argument(), type);
  }
}
