package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import dev.cqlvet.javasrc.library.jdk.FutureMethods;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import dev.cqlvet.javasrc.value.Operators;
import java.util.List;
import java.util.Optional;

/** Result sets and their rows. */
record ResultMethods(Driver driver) {
  void declare(Library library) {
    JavaType row = driver.type("Row");
    Library.Family answers = library.family().on("wasApplied", ResultMethods::wasApplied);
    Library.Family sets =
        library
            .family()
            .extending(answers)
            .extending(library.like(Sequences.LIST))
            .yielding(type -> type.argument(0).orElse(row))
            .in(driver.packageName(), "ResultSet AsyncResultSet")
            .on("one", ResultMethods::one)
            .on("all", call -> Sequences.as(call, call.self(), Sequences.LIST))
            .on("isExhausted", Sequences::isEmpty)
            .on("currentPage", ResultMethods::currentPage)
            .on("hasMorePages isFullyFetched", call -> paged(call, call.unknown(JavaType.BOOLEAN)))
            .on(
                "fetchNextPage fetchMoreResults",
                call -> paged(call, Boxes.of(Boxes.FUTURE, call.self())))
            .on("remaining getAvailableWithoutFetching", ResultMethods::size)
            .on("getExecutionInfo", call -> call.computed(driver.type("ExecutionInfo")))
            .on("getColumnDefinitions", Handlers.gives(JavaType.UNKNOWN));
    library
        .family()
        .in(driver.packageName(), "ExecutionInfo")
        .on("getPagingState getSafePagingState getPagingStateUnsafe", ResultMethods::pagingState)
        .otherwise(call -> call.unknown(JavaType.UNKNOWN));
    Library.Family rows =
        library
            .family()
            .extending(answers)
            .in(driver.packageName(), "Row")
            .on("get", this::get)
            .on("isNull", call -> Operators.isNull(column(call, JavaType.UNKNOWN), call.at()))
            .otherwise(Handlers.gives(JavaType.UNKNOWN));
    Library.Handler getter = this::get;
    Codecs.BY_SUFFIX.keySet().forEach(suffix -> rows.on("get" + suffix, getter));
    if (driver == Driver.THREE) {
      FutureMethods.futures(library)
          .in(driver.packageName(), "ResultSetFuture")
          .yielding(_ -> driver.type("ResultSet"));
    } else {
      sets.in("com.datastax.oss.driver.api.core", "PagingIterable MappedAsyncPagingIterable");
      rows.in(SessionMethods.REACTIVE, "ReactiveRow");
      library
          .family()
          .extending(library.like(Sequences.FLUX))
          .yielding(type -> type.argument(0).orElse(row))
          .in(SessionMethods.REACTIVE, "ReactiveResultSet")
          .in("com.datastax.dse.driver.api.mapper.reactive", "MappedReactiveResultSet")
          .on("wasApplied", call -> Boxes.of(Boxes.MONO, wasApplied(call)));
      library
          .anyReceiver()
          .on("wasApplied", call -> answer(call).isPresent() ? wasApplied(call) : null);
    }
  }

  private static Optional<Value.Result> answer(Invocation call) {
    return call.machine().heap().freeze(call.self()).sources(Value.Result.class).stream()
        .findFirst();
  }

  private static Value wasApplied(Invocation call) {
    Value applied = applied(call);
    call.machine().events().use(applied, Event.ResultUse.Use.ASKED, call.own());
    return applied;
  }

  private static Value applied(Invocation call) {
    return answer(call)
        .<Value>map(result -> result.as(Value.Result.Aspect.APPLIED, JavaType.BOOLEAN))
        .orElseGet(() -> call.computed(JavaType.BOOLEAN));
  }

  private static Value one(Invocation call) {
    return call.self() instanceof Items
        ? Sequences.first(call, call.self())
        : call.machine().iteration().next(call.self(), call.at());
  }

  private static Value size(Invocation call) {
    return call.as(call.self(), "size", List.of()).computed(JavaType.INT);
  }

  private static Value currentPage(Invocation call) {
    note(call, Event.ResultUse.Use.FIRST_PAGE);
    return Sequences.as(call, call.self(), "java.lang.Iterable");
  }

  private static Value pagingState(Invocation call) {
    return paged(call, call.unknown(JavaType.UNKNOWN));
  }

  private static Value paged(Invocation call, Value outcome) {
    note(call, Event.ResultUse.Use.PAGED);
    return outcome;
  }

  private static void note(Invocation call, Event.ResultUse.Use use) {
    answer(call).ifPresent(result -> call.machine().events().use(result, use, call.own()));
  }

  private Value get(Invocation call) {
    boolean isApplied =
        Text.constantOf(Bindings.markerOf(call.frozen(0)))
            .filter(name -> name.replace("\"", "").equals("[applied]"))
            .isPresent();
    return isApplied ? applied(call) : column(call, Codecs.of(call, 1));
  }

  private Value column(Invocation call, JavaType type) {
    Value.Column column =
        new Value.Column(call.self(), Bindings.markerOf(call.frozen(0)), type, call.at());
    call.machine().events().read(column, driver.api());
    return column;
  }
}
