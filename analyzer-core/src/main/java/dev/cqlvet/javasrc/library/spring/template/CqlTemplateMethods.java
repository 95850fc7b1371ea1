package dev.cqlvet.javasrc.library.spring.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Escapes;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.library.driver.Requests;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import dev.cqlvet.javasrc.library.mapping.Answer;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.call.ResultMethods;
import dev.cqlvet.javasrc.library.spring.call.Style;
import dev.cqlvet.javasrc.library.spring.query.OptionMethods;
import dev.cqlvet.javasrc.library.spring.template.Readers.Reader;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * {@code CqlOperations}, its twins and {@code ReactiveSession}, which send the user's own text or
 * statement.
 */
public final class CqlTemplateMethods {
  static final Library.Handler FOR_RESULT_SET = plain(Readers::resultSet);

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
        .on("queryForRows", plain(style -> style.many(Readers.ROW)))
        .on("queryForMap", plain(style -> style.one(JavaType.UNKNOWN)))
        .on("query queryForStream queryForFlux", send(Readers::many))
        .on("queryForList queryForListOfMap", send(Readers::many))
        .on("queryForObject", send(Readers::one))
        .on("ingest", CqlTemplateMethods::ingest);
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

  private static Library.Handler plain(Function<Style, JavaType> returned) {
    return send(Readers.plain(returned));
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
    boolean binds = callbacks > (maps ? 1 : 0);
    Function<Statement, Value> run = bound -> reader.read(call, bound, mapper);
    return Requests.each(
        call,
        request,
        Api.SPRING,
        it -> binds ? byBinder(call, it, run) : run.apply(byValues(call, it, callbacks + 1)));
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
    if (from >= call.count()) {
      return statement;
    }
    Statement bound = statement.as(Statement.Form.BOUND);
    // A publisher gives an array of values for each execution.
    return Arguments.isPublisher(call.argument(from).type())
        ? bound.with(Statement.Gap.BINDINGS)
        : Bindings.positional(bound, call, from);
  }

  /**
   * A function of {@code execute} that gives no statement back sends it, and reads the answer,
   * itself.
   */
  private static Value byBinder(
      Invocation call, Statement statement, Function<Statement, Value> run) {
    Statement unsure = statement.as(Statement.Form.BOUND).exposed();
    if (!(call.argument(1) instanceof Closure)) {
      return run.apply(unsure);
    }
    Value prepared =
        Driver.FOUR.create(call, "PreparedStatement", statement.as(Statement.Form.PREPARED));
    Value made = call.machine().heap().content(call.apply(1, prepared));
    if (made instanceof Sendable bound) {
      return run.apply(bound.statement());
    }
    if (!call.name().equals("execute") || Escapes.isStatement(made)) {
      return run.apply(unsure);
    }
    call.machine().events().declare(unsure, call.at());
    return call.unknown(JavaType.UNKNOWN);
  }

  private static Value ingest(Invocation call) {
    return Requests.each(
        call,
        call.given(0),
        Api.SPRING,
        it -> Answer.to(call, it.as(Statement.Form.BOUND).exposed(), Style.VOID).value());
  }
}
