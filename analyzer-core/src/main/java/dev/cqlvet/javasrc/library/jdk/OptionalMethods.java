package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Closure;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;

/** Optionals, and the mutable holders of one value. */
final class OptionalMethods {
  private OptionalMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("java.util", "Optional OptionalInt OptionalLong")
        .in("com.google.common.base", "Optional")
        .on("of ofNullable fromNullable", call -> of(call, given(call)))
        .on("empty absent", call -> of(call, Boxes.none(call)))
        .on("isEmpty", Boxes::isEmpty)
        .on("isPresent", OptionalMethods::isPresent)
        .on("get orElseThrow getAsInt getAsLong", OptionalMethods::get)
        .on("orNull", Boxes::content)
        .on("orElse", OptionalMethods::orElse)
        .on("orElseGet", nowOrNever(call -> Boxes.orElse(call, () -> call.apply(0))))
        .on("or", OptionalMethods::or)
        .on("map transform", nowOrNever(call -> Boxes.map(call, content -> call.apply(0, content))))
        .on("flatMap", nowOrNever(OptionalMethods::flatMap))
        .on("filter", call -> Boxes.filter(call, content -> call.apply(0, content)))
        .on("ifPresent ifPresentOrElse", nowOrNever(OptionalMethods::ifPresent))
        .on("stream", call -> Sequences.as(call, call.self(), Sequences.STREAM));
    library
        .family()
        .in("java.util.concurrent.atomic", "AtomicReference")
        .on("new", call -> call.allocate(Boxes.with(call, last(call))))
        .on("get", Boxes::content)
        .on("set lazySet compareAndSet", call -> store(call, last(call)))
        .on("getAndSet", OptionalMethods::exchange)
        .on("updateAndGet", call -> store(call, call.apply(0, Boxes.content(call))));
  }

  private static Value of(Invocation call, Value content) {
    boolean isLong = call.self().type().simpleName().equals("OptionalLong");
    return isLong ? Boxes.with(call, content) : Boxes.of(Boxes.OPTIONAL, content);
  }

  private static Value given(Invocation call) {
    return NumberMethods.widened(call, Handlers.first(call));
  }

  private static Value isPresent(Invocation call) {
    return Operators.not(Boxes.isEmpty(call), call.own());
  }

  private static Value get(Invocation call) {
    call.machine().require(isPresent(call), call.own());
    return Choices.withoutNull(Boxes.content(call));
  }

  /** A first row is null where there is none, so null in its place adds nothing. */
  private static Value orElse(Invocation call) {
    return call.argument(0) instanceof Value.Null && Boxes.content(call) instanceof Value.Result row
        ? row
        : Boxes.orElse(call, () -> given(call));
  }

  /** An optional keeps no function: one that it has not called is not run later either. */
  private static Library.Handler nowOrNever(Library.Handler handler) {
    return call -> {
      Value result = handler.handle(call);
      call.arguments().forEach(each -> call.machine().closures().dismiss(each.value()));
      return result;
    };
  }

  private static Value flatMap(Invocation call) {
    return Boxes.map(call, content -> Boxes.open(call, call.apply(0, content)));
  }

  /** The JDK's takes a function that gives an optional, and Guava's takes a value. */
  private static Value or(Invocation call) {
    return call.argument(0) instanceof Closure
        ? Boxes.with(call, Boxes.orElse(call, () -> Boxes.open(call, call.apply(0))))
        : orElse(call);
  }

  private static Value ifPresent(Invocation call) {
    return Boxes.either(
        call,
        content -> call.accept(0, content),
        () -> call.count() > 1 ? call.accept(1) : Handlers.nothing(call));
  }

  private static Value exchange(Invocation call) {
    Value before = Boxes.content(call);
    store(call, last(call));
    return before;
  }

  private static Value last(Invocation call) {
    return call.count() == 0 ? Boxes.none(call) : call.given(call.count() - 1).value();
  }

  private static Value store(Invocation call, Value content) {
    call.machine().events().use(content, Event.ResultUse.Use.HANDED_ON, call.own());
    call.update(Boxes.with(call, content));
    return call.name().equals("updateAndGet") ? content : call.unknown(JavaType.BOOLEAN);
  }
}
