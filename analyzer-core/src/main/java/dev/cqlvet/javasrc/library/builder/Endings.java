package dev.cqlvet.javasrc.library.builder;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Chain;
import dev.cqlvet.javasrc.library.builder.chain.Pending;
import dev.cqlvet.javasrc.library.builder.chain.Slot;
import dev.cqlvet.javasrc.library.builder.chain.Step;
import dev.cqlvet.javasrc.library.builder.chain.Trait;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.driver.Driver;
import dev.cqlvet.javasrc.value.Sendable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The methods that all chains of a driver have: those that give its text or its statement. */
final class Endings {
  private final Library library;
  private final MethodTable four;
  private final MethodTable three;

  Endings(Library library) {
    this.library = library;
    four =
        new MethodTable(library)
            .in(QueryBuilder4.PACKAGE, "BuildableQuery")
            .on("asCql", Endings::cql)
            .on("toString", call -> text(call, Pending.Style.LITERALS))
            .on("build", call -> build(call, "SimpleStatement"))
            .on("builder", call -> build(call, "SimpleStatementBuilder"));
    three =
        new MethodTable(library)
            .in(QueryBuilder3.PACKAGE, "BuiltStatement")
            .in(SchemaBuilder3.PACKAGE, "SchemaStatement StatementStart")
            .on("getQueryString buildInternal", Endings::cql)
            .on("toString", call -> text(call, Pending.Style.LITERALS))
            .add("setForceNoValues", Slot.UNWRITTEN, "$true0", Trait.MARKER)
            .add("setForceNoValues", Slot.UNWRITTEN, "$false0");
  }

  /** A table for one kind of chain of driver 4. */
  MethodTable four() {
    return new MethodTable(library).extending(four).otherwise(Endings::unlisted);
  }

  MethodTable three() {
    return new MethodTable(library).extending(three).otherwise(this::configure);
  }

  /**
   * Driver 3 ends a query, though not DDL, with a semicolon, which code that appends has to remove.
   */
  private static Value text(Invocation call, Pending.Style style) {
    if (!(call.receiver() instanceof Chain chain)) {
      return call.computed(JavaType.STRING);
    }
    boolean isEnded = chain.type().name().startsWith(QueryBuilder3.PACKAGE);
    return chain
        .text(style)
        .<Value>map(text -> isEnded ? text.plus(Text.generated(";", call.own())) : text)
        .orElseGet(() -> call.computed(JavaType.STRING));
  }

  /** The text is a statement, even if it is not seen to reach a session. */
  static Value cql(Invocation call) {
    Value cql = text(call, Pending.Style.MARKERS);
    if (cql instanceof Text text && call.receiver() instanceof Chain chain) {
      Statement statement = Statement.of(chain.api(), Statement.Form.SIMPLE, text);
      call.machine().events().declare(statement.exposed(), call.at());
    }
    return cql;
  }

  private static Value build(Invocation call, String type) {
    Optional<Statement> built =
        call.receiver() instanceof Chain chain ? chain.statement() : Optional.empty();
    if (built.isEmpty()) {
      return call.computed(Driver.FOUR.type(type));
    }
    call.machine().events().declare(built.get().exposed(), call.at());
    return Driver.FOUR.create(call, type, Bindings.values(built.get(), call, 0));
  }

  /** A chain of driver 3 is a statement, and has the setters of any other. */
  private @Nullable Value configure(Invocation call) {
    JavaType type = Driver.THREE.type("RegularStatement");
    Library.Family setters = library.like(type.name());
    Statement blank =
        Statement.of(Api.DRIVER_3, Statement.Form.SIMPLE, new Text(List.of(), call.at()));
    return call.receiver() instanceof Chain chain
            && setters.handle(call.on(new Sendable(type, blank))) instanceof Sendable set
        ? call.update(
            chain.with(set.statement().settings().stream().map(Step.Configured::new).toList()))
        : unlisted(call);
  }

  /** A method that no line fits may add anything, unless its name says that it only looks. */
  static @Nullable Value unlisted(Invocation call) {
    if (!(call.receiver() instanceof Chain chain)) {
      return null;
    }
    return call.name().matches("(get|is|has|uses|compute|request)[A-Z].*|equals|hashCode")
        ? call.unknown(JavaType.UNKNOWN)
        : call.update(chain.changed(Text.of(call.unknown(JavaType.UNKNOWN), call.own())));
  }
}
