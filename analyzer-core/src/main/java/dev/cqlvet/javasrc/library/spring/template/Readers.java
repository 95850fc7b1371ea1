package dev.cqlvet.javasrc.library.spring.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.ResultMethods;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.project.JavaClass;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the methods of {@code CqlOperations} make of the answer to a statement. */
final class Readers {
  static final JavaType ROW = Driver.FOUR.type("Row");

  /** Sends a statement, given the argument that says how to read its rows. */
  @FunctionalInterface
  interface Reader {
    Value read(Invocation call, Statement statement, Optional<Argument> mapper);
  }

  private Readers() {}

  /** For a method that makes nothing of the rows but a library's type. */
  static Reader plain(Function<Style, JavaType> returned) {
    return (call, statement, _) ->
        Answer.to(call, statement, returned.apply(Style.of(call))).value();
  }

  static JavaType resultSet(Style style) {
    return style.one(
        switch (style) {
          case BLOCKING -> Driver.FOUR.type("ResultSet");
          case ASYNC -> Driver.FOUR.type("AsyncResultSet");
          case REACTIVE -> ResultMethods.REACTIVE_ROWS;
        });
  }

  static Value one(Invocation call, Statement statement, Optional<Argument> mapper) {
    Style style = Style.of(call);
    if (mapper.isEmpty() || Arguments.isClass(mapper.get())) {
      JavaType type = mapper.map(Arguments::typeNamedBy).orElse(JavaType.UNKNOWN);
      return Answer.to(call, statement, style.one(type)).value();
    }
    Value.Result rows = Answer.to(call, statement, style.one(ROW)).rows();
    return style.one(map(call, mapper.get(), rows.as(Value.Result.Aspect.ROW, ROW)));
  }

  static Value many(Invocation call, Statement statement, Optional<Argument> mapper) {
    Style style = Style.of(call);
    if (mapper.isEmpty() && call.name().equals("query")) {
      return Answer.to(call, statement, resultSet(style)).value();
    }
    if (mapper.isEmpty() || Arguments.isClass(mapper.get())) {
      JavaType type = mapper.map(Arguments::typeNamedBy).orElse(JavaType.of("java.util.Map"));
      return Answer.to(call, statement, style.many(type)).value();
    }
    if (isObjectOf(call, mapper.get(), "ResultSetExtractor")) {
      Value.Result all = Answer.to(call, statement, resultSet(style)).rows();
      JavaType type = style == Style.BLOCKING ? all.type() : all.type().argument(0);
      return apply(call, mapper.get(), all.as(Value.Result.Aspect.ROWS, type));
    }
    Value.Result answer = Answer.to(call, statement, style.many(ROW)).rows();
    Argument rows =
        new Argument(
            answer.as(Value.Result.Aspect.ROWS, JavaType.of(Sequences.LIST, ROW)), call.own());
    Items mapped = Arguments.each(call, rows, row -> map(call, mapper.get(), row.value()));
    return call.name().equals("queryForStream")
        ? Sequences.as(call, mapped, Sequences.STREAM)
        : style.many(call, mapped);
  }

  private static Value map(Invocation call, Argument mapper, Value row) {
    return isObjectOf(call, mapper, "RowCallbackHandler")
        ? apply(call, mapper, row)
        : apply(call, mapper, row, call.unknown(JavaType.INT));
  }

  /** A lambda does not tell its interface, and is taken for a function of each row. */
  private static boolean isObjectOf(Invocation call, Argument callback, String ending) {
    JavaType type = callback.value().type();
    JavaClass own = call.machine().find(type);
    return type.name().endsWith(ending)
        || (own != null && own.supertypes().stream().anyMatch(it -> it.name().endsWith(ending)));
  }

  private static Value apply(Invocation call, Argument function, Value... values) {
    return call.machine().closures().apply(function.value(), List.of(values), call.own());
  }
}
