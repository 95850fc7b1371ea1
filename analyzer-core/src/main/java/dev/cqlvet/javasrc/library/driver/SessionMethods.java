package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Escapes;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Boxes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sessions, which prepare and send statements. */
record SessionMethods(Driver driver) {
  private static final String CORE_4 = "com.datastax.oss.driver.api.core";
  static final String REACTIVE = "com.datastax.dse.driver.api.core.cql.reactive";

  private static final Pattern ON_SESSION =
      Pattern.compile("[\\w.()\\s]*?[sS]ession(\\(\\w*\\))?\\s*\\.\\s*(execute|prepare)");

  void declare(Library library) {
    Library.Family sessions =
        library
            .family()
            .on("execute", call -> send(call, Event.Execution.Mode.SYNC))
            .on("executeAsync", call -> send(call, Event.Execution.Mode.ASYNC))
            .on("executeReactive", call -> send(call, Event.Execution.Mode.REACTIVE))
            .on("prepare", this::prepare)
            .on("prepareAsync", call -> Boxes.of(Boxes.FUTURE, prepare(call)));
    if (driver == Driver.THREE) {
      sessions.in(driver.packageName(), "Session").in("com.datastax.driver.dse", "DseSession");
      library.anyReceiver().on("connect newSession", this::connect);
    } else {
      sessions
          .in(CORE_4, "CqlSession session.Session cql.SyncCqlSession cql.AsyncCqlSession")
          .in(REACTIVE, "ReactiveSession")
          .in("com.datastax.dse.driver.api.core", "DseSession")
          .in("com.datastax.oss.quarkus.runtime.api.session", "QuarkusCqlSession")
          .on("builder", call -> call.unknown(JavaType.of(CORE_4 + ".CqlSessionBuilder")));
      library
          .anyReceiver()
          .on("build", SessionMethods::build)
          .on("buildAsync", SessionMethods::buildAsync);
      Identifier.declare(library);
    }
  }

  /** Whether a chain of calls starts at a value of a type, or at a static method of it. */
  private static boolean startsAt(Value chain, String type) {
    return chain.type().name().startsWith(type)
        || switch (chain) {
          case Value.Computed call -> startsAt(call.operands().getFirst(), type);
          case Value.Property getter -> startsAt(getter.owner(), type);
          default -> false;
        };
  }

  private @Nullable Value connect(Invocation call) {
    return startsAt(call.self(), driver.type("Cluster").name())
        ? call.unknown(driver.session())
        : null;
  }

  private static @Nullable Value build(Invocation call) {
    return startsAt(call.self(), CORE_4 + ".CqlSessionBuilder")
        ? call.unknown(Driver.FOUR.session())
        : null;
  }

  private static @Nullable Value buildAsync(Invocation call) {
    Value session = build(call);
    return session == null ? null : Boxes.of(Boxes.FUTURE, session);
  }

  /** What is handed a driver's statement under one of a session's names is taken for a session. */
  static void declareForUnknownReceivers(Library library) {
    library
        .anyReceiver()
        .on("execute executeAsync executeReactive prepare prepareAsync", SessionMethods::asSession);
  }

  private static @Nullable Value asSession(Invocation call) {
    Value given = Choice.alternativesOf(call.argument(0)).getLast().value();
    if (call.self().type().isKnown()) {
      return null;
    }
    Optional<Driver> driver =
        call.count() == 1 && Escapes.isStatement(given)
            ? Optional.of(
                given.type().name().startsWith(Driver.THREE.packageName())
                    ? Driver.THREE
                    : Driver.FOUR)
            : driverByName(call).filter(_ -> given instanceof Text);
    return driver.map(it -> call.on(call.unknown(it.session())).perform()).orElse(null);
  }

  /** What is called a session, in a file that uses one driver, is taken for that driver's. */
  private static Optional<Driver> driverByName(Invocation call) {
    if (!ON_SESSION.matcher(call.at().text()).lookingAt()) {
      return Optional.empty();
    }
    List<Driver> used =
        Stream.of(Driver.values())
            .filter(it -> call.at().file().text().contains(it.packageName()))
            .toList();
    return used.size() == 1 ? Optional.of(used.getFirst()) : Optional.empty();
  }

  private Value send(Invocation call, Event.Execution.Mode mode) {
    int id = call.machine().world().nextId();
    boolean takesValues = call.argument(0).type().equals(JavaType.STRING);
    Requests.each(
        call,
        call.given(0),
        driver.api(),
        statement -> {
          Statement sent = takesValues ? Bindings.values(statement, call, 1) : statement;
          call.machine().events().send(id, sent, mode, call.at());
          return call.machine().flow().nothing();
        });
    JavaType type =
        mode == Event.Execution.Mode.REACTIVE
            ? JavaType.of(REACTIVE + ".ReactiveResultSet")
            : driver.type(
                mode == Event.Execution.Mode.ASYNC && driver == Driver.FOUR
                    ? "AsyncResultSet"
                    : "ResultSet");
    Value rows = new Value.Result(id, Value.Result.Aspect.ROWS, type, Map.of());
    return mode == Event.Execution.Mode.ASYNC ? Boxes.of(Boxes.FUTURE, rows) : rows;
  }

  private Value prepare(Invocation call) {
    return Requests.each(
        call,
        call.given(0),
        driver.api(),
        statement ->
            driver.create(
                call,
                "PreparedStatement",
                call.machine().events().prepare(inherited(statement), call.at())));
  }

  /** Values and the timestamp stay behind when a statement is prepared; on driver 3, paging too. */
  private Statement inherited(Statement statement) {
    List<Setting> kept = new ArrayList<>(statement.settings());
    kept.removeIf(setting ->
        setting.option() == Setting.Option.TIMESTAMP
            || (driver == Driver.THREE && setting.option() == Setting.Option.PAGE_SIZE));
    return statement.withParts(List.of(), kept, statement.members());
  }
}
