package dev.cqlvet.javasrc.library.spring.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Escapes;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.driver.Requests;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.ResultMethods;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.query.OptionMethods;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * {@code CqlOperations}, its twins and {@code ReactiveSession}, which send the user's own text or
 * statement.
 */
public final class CqlTemplateMethods {
  static final Library.Handler FOR_RESULT_SET = plain(CqlTemplateMethods::resultSet);
  private static final JavaType ROW = Driver.FOUR.type("Row");

  /** What a method makes of its statement, given the argument that says how to read a row. */
  @FunctionalInterface
  private interface Reader {
    Value read(Invocation call, Statement statement, Optional<Argument> mapper);
  }

  private CqlTemplateMethods() {}

  public static Library.Family declare(Library library) {
    library
        .family()
        .in(Packages.ROOT, "ReactiveSession")
        .on("execute", plain(_ -> Style.REACTIVE.one(ResultMethods.REACTIVE_ROWS)))
        .on("prepare", call -> Boxes.of(Boxes.MONO, prepare(call, call.given(0))));
    library.family().in(Packages.CQL, "SimplePreparedStatementCreator").on("new", Handlers::first);
    return library
        .family()
        .in(Packages.CQL, "CqlOperations CqlTemplate AsyncCqlOperations AsyncCqlTemplate")
        .in(Packages.CQL, "ReactiveCqlOperations ReactiveCqlTemplate")
        .in(Packages.CQL_1, "CqlOperations CqlTemplate")
        .on("new", call -> call.unknown(call.self().type()))
        .on("getSession", call -> call.unknown(Driver.THREE.session()))
        .on("execute executeAsynchronously", plain(style -> style.one(JavaType.BOOLEAN)))
        .on("queryForResultSet queryAsynchronously", FOR_RESULT_SET)
        .on("queryForRows", plain(style -> style.many(ROW)))
        .on("queryForMap", plain(style -> style.one(JavaType.UNKNOWN)))
        .on("query queryForStream queryForFlux", send(CqlTemplateMethods::many))
        .on("queryForList queryForListOfMap", send(CqlTemplateMethods::many))
        .on("queryForObject", send(CqlTemplateMethods::one))
        .on("ingest", CqlTemplateMethods::ingest);
  }

  private static JavaType resultSet(Style style) {
    return style.one(
        switch (style) {
          case BLOCKING -> Driver.FOUR.type("ResultSet");
          case ASYNC -> Driver.FOUR.type("AsyncResultSet");
          case REACTIVE -> ResultMethods.REACTIVE_ROWS;
        });
  }

  private static Value prepare(Invocation call, Argument text) {
    return Requests.each(
        call,
        text,
        Api.SPRING,
        it ->
            Driver.FOUR.create(
                call, "PreparedStatement", call.machine().events().prepare(it, call.at())));
  }

  /** After the statement come a binder, a mapper and values, each of which may be left out. */
  private static Library.Handler send(Reader reader) {
    return call -> {
      if (!(call.argument(0) instanceof Closure)) {
        return send(call, call.given(0), reader);
      }
      // A function of the session either makes the statement, or does all the work itself.
      Value made = call.apply(0, call.unknown(Driver.FOUR.session()));
      Value content = made instanceof Box box ? box.content() : made;
      return Escapes.isStatement(call.machine().heap().content(content))
          ? send(call, new Argument(content, call.given(0).at()), reader)
          : made;
    };
  }

  private static Value send(Invocation call, Argument request, Reader reader) {
    int callbacks =
        (int) IntStream.range(1, call.count()).takeWhile(i -> isCallback(call, i)).count();
    boolean maps =
        callbacks > 0
            && !call.name().startsWith("execute")
            && !call.name().equals("queryForResultSet");
    Optional<Argument> mapper = maps ? Optional.of(call.given(callbacks)) : Optional.empty();
    UnaryOperator<Statement> binder =
        callbacks > (maps ? 1 : 0)
            ? it -> byBinder(call, it)
            : it -> byValues(call, it, callbacks + 1);
    return Requests.each(
        call, request, Api.SPRING, it -> reader.read(call, binder.apply(it), mapper));
  }

  private static boolean isCallback(Invocation call, int index) {

    Value given = call.argument(index);
    boolean alwaysMaps =
        index == 1 && Set.of("query", "queryForObject", "queryForStream").contains(call.name());
    return !OptionMethods.isOptions(given.type())
        && (alwaysMaps
            || given instanceof Closure
            || given
                .type()
                .simpleName()
                .matches("Class|.*(Mapper|Extractor|Handler|Binder|Callback|Listener)"));
  }

  /** Spring prepares a text that comes with values. In 1.x options may come in their place. */
  private static Statement byValues(Invocation call, Statement statement, int from) {
    if (from < call.count() && OptionMethods.isOptions(call.argument(from).type())) {
      return Options.in(call, call.given(from)).applyTo(statement);
    }
    return from < call.count()
        ? Bindings.positional(statement.as(Statement.Form.BOUND), call, from)
        : statement;
  }

  private static Statement byBinder(Invocation call, Statement statement) {
    Value prepared =
        Driver.FOUR.create(call, "PreparedStatement", statement.as(Statement.Form.PREPARED));
    return call.argument(1) instanceof Closure
            && call.machine().heap().content(call.apply(1, prepared)) instanceof Sendable bound
        ? bound.statement()
        : statement.as(Statement.Form.BOUND).exposed();
  }

  private static Value ingest(Invocation call) {
    return Requests.each(
        call,
        call.given(0),
        Api.SPRING,
        it -> plain(call, it.as(Statement.Form.BOUND).exposed(), Style.VOID));
  }

  /** A method that makes nothing of the rows but a library's type. */
  private static Library.Handler plain(Function<Style, JavaType> returned) {
    return send((call, statement, _) -> plain(call, statement, returned.apply(Style.of(call))));
  }

  private static Value plain(Invocation call, Statement statement, JavaType returned) {
    return Answer.to(call, statement, returned).value();
  }

  private static Value one(Invocation call, Statement statement, Optional<Argument> mapper) {
    Style style = Style.of(call);
    if (mapper.isEmpty() || Arguments.isClass(mapper.get())) {
      JavaType type = mapper.map(Arguments::typeNamedBy).orElse(JavaType.UNKNOWN);
      return Answer.to(call, statement, style.one(type)).value();
    }
    Value.Result rows = Answer.to(call, statement, style.one(ROW)).rows();
    return style.one(map(call, mapper.get(), rows.as(Value.Result.Aspect.ROW, ROW)));
  }

  private static Value many(Invocation call, Statement statement, Optional<Argument> mapper) {
    Style style = Style.of(call);
    if (mapper.isEmpty() && call.name().equals("query")) {
      return plain(call, statement, resultSet(style));
    }
    if (mapper.isEmpty() || Arguments.isClass(mapper.get())) {
      JavaType type = mapper.map(Arguments::typeNamedBy).orElse(JavaType.of("java.util.Map"));
      return plain(call, statement, style.many(type));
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
    List<Value> given = List.of(row, call.unknown(JavaType.INT));
    return call.machine().closures().apply(mapper.value(), given, call.own());
  }
}
