package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;

/** The handlers that many tables share. */
public final class Handlers {
  private Handlers() {}

  /** A method that gives its receiver back, or something that stands for it. */
  public static Value self(Invocation call) {
    return call.self();
  }

  /** A method that gives its first argument back, or something that stands for it. */
  public static Value first(Invocation call) {
    return call.given(0).value();
  }

  /** A method without effects, of which only the type of its outcome is known. */
  public static Library.Handler gives(JavaType type) {
    return call -> call.computed(type);
  }

  /** A method without effects that gives another value of its receiver's type. */
  public static Value alike(Invocation call) {
    return call.computed(call.self().type());
  }

  /** The call as one on its first argument: {@code Futures.transform(future, function)}. */
  static Invocation onFirst(Invocation call, String method) {
    return call.as(
        first(call), method, call.arguments().subList(Math.min(1, call.count()), call.count()));
  }

  /** A static method that does what a method of its first argument would. */
  static Library.Handler forwarding(String method) {
    return call -> onFirst(call, method).perform();
  }

  /** A method that does what another of its receiver's does. */
  static Library.Handler as(String method) {
    return call -> call.as(call.self(), method, call.arguments()).perform();
  }

  /** What a method gives that has no result. */
  static Value nothing(Invocation call) {
    return call.machine().flow().nothing();
  }
}
