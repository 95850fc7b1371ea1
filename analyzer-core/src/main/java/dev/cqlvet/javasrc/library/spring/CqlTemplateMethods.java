package dev.cqlvet.javasrc.library.spring;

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
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code CqlOperations} and its twins, which send the user's own text or statement. */
final class CqlTemplateMethods {
  private static final JavaType ROW = Driver.FOUR.type("Row");

  /** What a method makes of its statement, given the argument that says how to read a row. */
  @FunctionalInterface
  private interface Reader {
    Value read(Invocation call, Statement statement, Optional<Argument> mapper);
  }

  private CqlTemplateMethods() {}

  static Library.Family declare(Library library) {
    library
        .family()
        .in(SpringLibraries.ROOT, "ReactiveSession")
        .on(
            "execute",
            send((call, it, _) -> plain(call, it, Style.REACTIVE.one(ResultMethods.REACTIVE_ROWS))))
        .on("prepare", call -> Boxes.of(Boxes.MONO, prepare(call, call.given(0))));
    library
        .family()
        .in(SpringLibraries.CQL, "SimplePreparedStatementCreator")
        .on("new", Handlers::first);
    return library
        .family()
        .in(SpringLibraries.CQL, "CqlOperations CqlTemplate AsyncCqlOperations AsyncCqlTemplate")
        .in(SpringLibraries.CQL, "ReactiveCqlOperations ReactiveCqlTemplate")
        .in(SpringLibraries.CQL_1, "CqlOperations CqlTemplate")
        .on("new", call -> call.unknown(call.self().type()))
        .on("getSession", call -> call.unknown(Driver.THREE.type("Session")))
        .on(
            "execute executeAsynchronously",
            send((call, it, _) -> plain(call, it, Style.of(call).one(JavaType.BOOLEAN))))
        .on(
            "queryForResultSet queryAsynchronously",
            send((call, it, _) -> plain(call, it, resultSet(call))))
        .on("queryForRows", send((call, it, _) -> plain(call, it, Style.of(call).many(ROW))))
        .on(
            "queryForMap",
            send((call, it, _) -> plain(call, it, Style.of(call).one(JavaType.UNKNOWN))))
        .on(
            "query queryForStream queryForList queryForFlux queryForListOfMap",
            send(CqlTemplateMethods::many))
        .on("queryForObject", send(CqlTemplateMethods::one))
        .on("ingest", CqlTemplateMethods::ingest);
  }

  private static JavaType resultSet(Invocation call) {
    Style style = Style.of(call);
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
      Argument first = call.given(0);
      if (first.value() instanceof Closure) {
        Value made =
            call.apply(0, call.unknown(JavaType.of("com.datastax.oss.driver.api.core.CqlSession")));
        Value content = made instanceof Box box ? box.content() : made;
        if (!Escapes.isStatement(call.machine().heap().content(content))) {
          return made;
        }
        first = new Argument(content, first.at());
      }
      int callbacks = 0;
      while (isCallback(call, callbacks + 1)) {
        callbacks++;
      }
      boolean maps =
          callbacks > 0
              && !call.name().startsWith("execute")
              && !call.name().equals("queryForResultSet");
      Optional<Argument> mapper = maps ? Optional.of(call.given(callbacks)) : Optional.empty();
      boolean hasBinder = callbacks > (maps ? 1 : 0);
      int values = callbacks + 1;
      return Requests.each(
          call,
          first,
          Api.SPRING,
          it ->
              reader.read(
                  call, hasBinder ? byBinder(call, it) : byValues(call, it, values), mapper));
    };
  }

  private static boolean isCallback(Invocation call, int index) {
    if (index >= call.count()) {
      return false;
    }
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
        it -> plain(call, it.as(Statement.Form.BOUND).exposed(), Style.BLOCKING.none()));
  }

  private static Value plain(Invocation call, Statement statement, JavaType returned) {
    return Answer.to(call, statement, returned, Optional.empty()).value();
  }

  private static Value one(Invocation call, Statement statement, Optional<Argument> mapper) {
    Style style = Style.of(call);
    if (mapper.isEmpty() || isClass(mapper.get())) {
      JavaType type = mapper.map(it -> it.value().type().argument(0)).orElse(JavaType.UNKNOWN);
      return Answer.to(call, statement, style.one(type), Optional.empty()).value();
    }
    Value.Result rows = Answer.to(call, statement, style.one(ROW), Optional.empty()).rows();
    return style.one(map(call, mapper.get(), rows.as(Value.Result.Aspect.ROW, ROW)));
  }

  private static Value many(Invocation call, Statement statement, Optional<Argument> mapper) {
    Style style = Style.of(call);
    if (mapper.isEmpty() && call.name().equals("query")) {
      return plain(call, statement, resultSet(call));
    }
    if (mapper.isEmpty() || isClass(mapper.get())) {
      JavaType type =
          mapper.map(it -> it.value().type().argument(0)).orElse(JavaType.of("java.util.Map"));
      return plain(call, statement, style.many(type));
    }
    Value.Result answer = Answer.to(call, statement, style.many(ROW), Optional.empty()).rows();
    Argument rows =
        new Argument(
            answer.as(Value.Result.Aspect.ROWS, JavaType.of(Sequences.LIST, ROW)), call.own());
    Items mapped = Variadic.each(call, rows, row -> map(call, mapper.get(), row.value()));
    return call.name().equals("queryForStream")
        ? Sequences.as(call, mapped, "java.util.stream.Stream")
        : style.many(call, mapped);
  }

  private static boolean isClass(Argument given) {
    return given.value().type().name().equals("java.lang.Class");
  }

  private static Value map(Invocation call, Argument mapper, Value row) {
    List<Value> given = List.of(row, call.unknown(JavaType.INT));
    return call.machine().closures().apply(mapper.value(), given, call.own());
  }
}
