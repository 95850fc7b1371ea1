package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Works on optionals, futures and monos alike. One that was not built in the trace is its content.
 */
public final class Boxes {
  public static final String OPTIONAL = "java.util.Optional";
  public static final String FUTURE = "java.util.concurrent.CompletableFuture";
  public static final String MONO = "reactor.core.publisher.Mono";

  private Boxes() {}

  /** A box of the class with this qualified name. */
  public static Box of(String kind, Value content) {
    return new Box(JavaType.of(kind, content.type()), content);
  }

  /** What a box holds. */
  public static Value open(Invocation call, Value box) {
    Library library = call.machine().world().library();
    return Choices.map(
        call.machine().heap().content(box),
        each ->
            each instanceof Box known
                ? call.machine().flow().narrow(known.content())
                : Operators.retyped(each, library.elementOf(each.type())));
  }

  static Value content(Invocation call) {
    return open(call, call.self());
  }

  /** A box like the receiver. */
  static Value with(Invocation call, Value content) {
    return of(call.self().type().name(), content);
  }

  static Value none(Invocation call) {
    return new Value.Null(call.own());
  }

  /** The test of whether the receiver holds nothing. */
  static Value isEmpty(Invocation call) {
    return Operators.isNull(content(call), call.own());
  }

  /** Evaluates one thing on the receiver's content, and another where there is none. */
  static Value either(Invocation call, UnaryOperator<Value> present, Supplier<Value> absent) {
    return call.machine()
        .flow()
        .branch(
            isEmpty(call),
            call.own(),
            absent,
            () -> present.apply(Choices.withoutNull(content(call))));
  }

  /** The receiver, with something else for its content if it has any. */
  static Value map(Invocation call, UnaryOperator<Value> function) {
    return with(call, either(call, function, () -> none(call)));
  }

  /** The receiver, emptied unless its content passes a test. */
  static Value filter(Invocation call, UnaryOperator<Value> test) {
    return map(
        call,
        content ->
            call.machine()
                .branch(test.apply(content), call.own(), () -> content, () -> none(call)));
  }

  /** The receiver's content, or a stand-in. */
  static Value orElse(Invocation call, Supplier<Value> other) {
    return either(call, content -> content, other);
  }
}
