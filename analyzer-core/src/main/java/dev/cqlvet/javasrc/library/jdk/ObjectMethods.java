package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods that any object has, those of functions, and the checks of arguments. */
final class ObjectMethods {
  private ObjectMethods() {}

  static void declare(Library library) {
    library
        .anyReceiver()
        .on("equals", call -> call.count() == 1 ? equal(call) : null)
        .on("name toString", ObjectMethods::name)
        .on("getClass", Handlers.gives(JavaType.of("java.lang.Class")))
        .on("hashCode compareTo ordinal", Handlers.gives(JavaType.INT))
        .on("forEach", call -> call.argument(0) instanceof Closure ? Sequences.forEach(call) : null)
        .otherwise(call -> call.self() instanceof Closure ? onFunction(call) : null);
    library
        .family()
        .in("java.util.function", "Function BiFunction Supplier UnaryOperator")
        .in("java.util.concurrent", "Callable")
        .in("com.google.common.base", "Function Supplier")
        .in("javax.inject", "Provider")
        .in("jakarta.inject", "Provider")
        .in("com.google.inject", "Provider")
        .in("org.springframework.beans.factory", "ObjectProvider ObjectFactory")
        .on("identity", call -> function(call, (_, arguments, _) -> arguments.getFirst()))
        .on("apply get call getObject", call -> call.machine().closures().applyUnknown(call));
    library
        .family()
        .in("com.google.common.base", "Suppliers")
        .in("java.lang", "ThreadLocal StableValue")
        .in("com.github.fge.lambdas", "Throwing")
        .in("org.springframework.data.util", "Lazy")
        .in("org.springframework.util.function", "SingletonSupplier")
        .otherwise(call -> call.argument(0) instanceof Closure ? Handlers.first(call) : null);
    library
        .family()
        .in("java.lang", "System")
        .on("exit", ObjectMethods::exit)
        .on("lineSeparator", call -> Text.generated("\n", call.at()))
        .on("getProperty getenv", Handlers.gives(JavaType.STRING));
    library
        .family()
        .in("java.util", "Objects")
        .in("com.google.common.base", "Objects MoreObjects Preconditions Verify")
        .in("org.apache.commons.lang3", "Validate ObjectUtils")
        .in("org.springframework.util", "Assert")
        .on("equals equal", call -> equal(Handlers.onFirst(call, "equals")))
        .on("isNull", call -> Operators.isNull(Handlers.first(call), call.at()))
        .on("nonNull", ObjectMethods::isPresent)
        .on("toString", call -> call.count() == 1 ? call.text(0) : null)
        .on("requireNonNull checkNotNull verifyNotNull notNull", ObjectMethods::requirePresent)
        .on("requireNonNullElse firstNonNull defaultIfNull", ObjectMethods::firstPresent)
        .on("checkArgument checkState verify isTrue state validState", ObjectMethods::require);
  }

  private static Value exit(Invocation call) {
    call.machine().flow().end();
    return Handlers.nothing(call);
  }

  private static Value equal(Invocation call) {
    return Operators.equal(call.machine().heap().freeze(call.self()), call.frozen(0), call.at());
  }

  /** Only an enum's constant is known to be called what the source calls it. */
  private static @Nullable Value name(Invocation call) {
    Value self = call.machine().heap().freeze(call.self());
    JavaClass type = call.machine().find(self.type());
    boolean isEnum = type != null && type.kind() == Declaration.Kind.ENUM;
    if (isEnum && self instanceof Value.Named named) {
      return Text.generated(named.name(), call.at());
    }
    if (self instanceof Value.Constant) {
      return Text.of(self, call.at());
    }
    return isEnum || call.name().equals("toString") ? call.computed(JavaType.STRING) : null;
  }

  /** A lambda has one method of its own, whatever its interface calls it. */
  private static Value onFunction(Invocation call) {
    Value self = call.self();
    Value other = Handlers.first(call);
    return switch (call.name()) {
      // If nothing calls it, its parts must still run together, and not each alone.
      case "andThen" ->
          call.machine()
              .closures()
              .of(
                  (machine, given, at) ->
                      machine
                          .closures()
                          .apply(other, List.of(machine.closures().apply(self, given, at)), at),
                  call.own());
      case "negate" ->
          function(
              call,
              (machine, given, at) -> Operators.not(machine.closures().apply(self, given, at), at));
      case "sneakyThrow", "orThrow" -> self;
      case "and", "or", "compose" -> call.machine().escapes().unread(call, JavaType.UNKNOWN);
      case "getAsLong", "applyAsLong", "getAsDouble", "applyAsDouble" ->
          NumberMethods.widened(call, apply(call));
      default -> apply(call);
    };
  }

  private static Value apply(Invocation call) {
    List<Value> arguments = call.arguments().stream().map(Argument::value).toList();
    return call.machine().closures().apply(call.self(), arguments, call.own());
  }

  private static Value function(Invocation call, Closure.Code code) {
    return call.machine().closures().composed(code, call.at());
  }

  private static Value isPresent(Invocation call) {
    return Operators.not(Operators.isNull(Handlers.first(call), call.at()), call.at());
  }

  private static Value requirePresent(Invocation call) {
    call.machine().require(isPresent(call), call.at());
    return Choices.withoutNull(Handlers.first(call));
  }

  private static Value firstPresent(Invocation call) {
    return call.machine()
        .flow()
        .branch(
            isPresent(call),
            call.at(),
            () -> Choices.withoutNull(Handlers.first(call)),
            () -> call.given(1).value());
  }

  private static Value require(Invocation call) {
    call.machine().require(call.argument(0), call.given(0).at());
    return Handlers.nothing(call);
  }
}
