package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Simple, prepared and bound statements, and their builders. */
record StatementMethods(Driver driver) {
  void declare(Library library, Library.Family options) {
    library
        .family()
        .extending(options)
        .in(driver.packageName(), "SimpleStatement SimpleStatementBuilder")
        .on("new newInstance", call -> create(call, call.self().type().simpleName()))
        .on("builder", call -> create(call, "SimpleStatementBuilder"))
        .on("setQuery", call -> driver.change(call, driver.receiver(call).withText(call.text(0))))
        .on(
            "addPositionalValue",
            call -> bind(call, it -> Bindings.inOrder(it, call, call.arguments())))
        .on("addPositionalValues", this::addPositionalValues)
        .on("setPositionalValues", call -> bind(call, it -> Bindings.members(unbound(it), call, 0)))
        .on("setNamedValues setNamedValuesWithIds", this::setNamedValues)
        .on("addNamedValue", call -> set(call, call.given(1), call.given(1).value().type()))
        .on(
            "clearPositionalValues clearNamedValues",
            call -> bind(call, StatementMethods::unbound));
    library
        .family()
        .extending(options)
        .in(driver.packageName(), "PreparedStatement")
        .on("bind", call -> bound(call, "BoundStatement"))
        .on("boundStatementBuilder", call -> bound(call, "BoundStatementBuilder"));
    Library.Family bound =
        library
            .family()
            .extending(options)
            .in(driver.packageName(), "BoundStatement BoundStatementBuilder Bindable")
            .on("new", this::copy)
            .on("bind", call -> bind(call, it -> Bindings.positional(unbound(it), call, 0)))
            .on("set", this::set)
            .on("setToNull", this::setToNull)
            .on("unset", this::unset)
            .on("preparedStatement getPreparedStatement", this::preparedStatement);
    Library.Handler setter = this::set;
    Codecs.BY_SUFFIX.keySet().forEach(suffix -> bound.on("set" + suffix, setter));
  }

  private Value create(Invocation call, String type) {
    return Requests.each(
        call,
        call.given(0),
        driver.api(),
        statement -> {
          call.machine().events().declare(statement.exposed(), call.at());
          return driver.create(call, type, Bindings.values(statement, call, 1));
        });
  }

  private Value bound(Invocation call, String type) {
    return driver.create(
        call, type, Bindings.positional(bound(call, driver.receiver(call)), call, 0));
  }

  private static Statement bound(Invocation call, Statement prepared) {
    return call.machine()
        .events()
        .stepped(prepared.as(Statement.Form.BOUND), Statement.Step.Kind.BOUND, call.at());
  }

  /** Driver 3 binds a prepared statement so, and driver 4 makes a builder of a bound one. */
  private Value copy(Invocation call) {
    String type = call.self().type().simpleName();
    return Requests.each(
        call,
        call.given(0),
        driver.api(),
        source -> driver.create(call, type, bound(call, source)));
  }

  private Value preparedStatement(Invocation call) {
    Statement prepared = unbound(driver.receiver(call)).as(Statement.Form.PREPARED);
    return new Sendable(driver.type("PreparedStatement"), prepared);
  }

  private Value bind(Invocation call, UnaryOperator<Statement> change) {
    return driver.change(call, change.apply(driver.receiver(call)));
  }

  private static Statement unbound(Statement statement) {
    return statement.withParts(List.of(), statement.settings(), statement.members());
  }

  private Value addPositionalValues(Invocation call) {
    return call.count() == 1 && call.machine().iteration().isCollection(call.argument(0))
        ? bind(call, it -> Bindings.members(it, call, 0))
        : bind(call, it -> Bindings.positional(it, call, 0));
  }

  private Value setNamedValues(Invocation call) {
    return bind(call, it -> Bindings.named(unbound(it), call, 0));
  }

  /** With one argument, {@code setTimestamp} sets an option. */
  private @Nullable Value set(Invocation call) {
    Codecs.noteOlderDates(call);
    return call.count() < 2 ? null : set(call, call.given(1), Codecs.of(call, 2));
  }

  private Value setToNull(Invocation call) {
    return set(call, new Argument(new Value.Null(call.own()), call.own()), JavaType.UNKNOWN);
  }

  private Value set(Invocation call, Argument value, JavaType type) {
    return bind(call, it -> it.with(Bindings.of(call, call.argument(0), value, type)));
  }

  private Value unset(Invocation call) {
    Value marker = Bindings.markerOf(call.frozen(0));
    Statement statement = driver.receiver(call);
    List<Binding> rest = new ArrayList<>(statement.bindings());
    boolean found = rest.removeIf(binding -> binding.marker().sameAs(marker));
    Statement without = statement.withParts(rest, statement.settings(), statement.members());
    return driver.change(
        call, found || rest.isEmpty() ? without : without.with(Statement.Gap.BINDINGS));
  }
}
