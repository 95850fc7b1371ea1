package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Handlers;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.mapping.Options.Part;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/** Query options, write options and their builders. A builder holds the options so far. */
public final class OptionMethods {
  private OptionMethods() {}

  public static void declare(Library library) {
    Library.Family family =
        library
            .family()
            .on("empty", call -> Options.of(call.self().type()))
            .on("builder", OptionMethods::create)
            .on("new", call -> call.count() == 0 ? create(call) : null)
            .on("mutate", call -> call.allocate(current(call)))
            .on("build", OptionMethods::current)
            .on(
                "ttl setTtl",
                change((it, call) -> it.using(Part.TTL, Clause.amount(seconds(call)), call.own())))
            .on(
                "timestamp",
                change((it, call) ->
                    it.using(Part.TIMESTAMP, Clause.amount(micros(call)), call.own())))
            .on("withIfNotExists ifNotExists", flag(Part.IF_NOT_EXISTS))
            .on("withIfExists ifExists", flag(Part.IF_EXISTS))
            .on("ifCondition", change((it, call) -> it.with(Part.IF, condition(call))))
            .on("consistencyLevel setConsistencyLevel", setting(Setting.Option.CONSISTENCY))
            .on("idempotent", setting(Setting.Option.IDEMPOTENT))
            .on("executionProfile", setting(Setting.Option.PROFILE))
            .on("pageSize fetchSize", setting(Setting.Option.PAGE_SIZE))
            .on("withInsertNulls", setting(Setting.Option.WRITES_NULLS))
            .on("serialConsistencyLevel timeout readTimeout tracing withTracing", Handlers::self)
            .on("keyspace routingKeyspace routingKey retryPolicy setRetryPolicy", Handlers::self);
    for (String name : List.of("InsertOptions", "UpdateOptions", "DeleteOptions")) {
      family.in(Packages.CORE, name + " " + name + "." + name + "Builder");
    }
    for (String name : List.of("QueryOptions", "WriteOptions")) {
      String names = name + " " + name + "." + name + "Builder";
      family.in(Packages.CQL, names).in(Packages.CQL_1, names);
    }
  }

  /** Whether a type is one of these. */
  public static boolean isOptions(JavaType type) {
    return type.name().startsWith("org.springframework.") && type.name().endsWith("Options");
  }

  private static Value create(Invocation call) {
    return call.allocate(Options.of(call.self().type()));
  }

  private static Library.Handler flag(Part part) {
    return call -> current(call).when(call, part, call::update);
  }

  private static Options current(Invocation call) {
    return Options.in(call, new Argument(call.self(), call.at())).as(call.self().type());
  }

  private static Library.Handler change(BiFunction<Options, Invocation, Options> change) {
    return Alternatives.split(call -> call.update(change.apply(current(call), call)));
  }

  private static Library.Handler setting(Setting.Option option) {
    return change((options, call) -> options.setting(call, option));
  }

  /** Spring takes these names for columns, and never for properties. */
  private static Clause condition(Invocation call) {
    List<Clause> relations = Criteria.of(call, call.given(0)).clauses(Reference::asColumn);
    return Clause.list("", " AND ", relations, call.own());
  }

  private static Argument seconds(Invocation call) {
    Argument given = call.given(0);
    if (given.value() instanceof Value.Named named && named.name().equals("ZERO")) {
      return new Argument(new Value.Constant(0, given.at()), given.at());
    }
    return given.value().type().simpleName().equals("Duration")
        ? new Argument(
            call.as(given.value(), "getSeconds", List.of()).perform(), given.at(), given.label())
        : given;
  }

  private static Argument micros(Invocation call) {
    Argument given = call.given(0);
    Value time =
        new Value.Time(
            Value.Time.Kind.POINT,
            TimeUnit.MICROSECONDS,
            call.frozen(0),
            JavaType.LONG,
            call.own());
    return given.value().type().simpleName().equals("Instant")
        ? new Argument(time, given.at(), given.label())
        : given;
  }
}
