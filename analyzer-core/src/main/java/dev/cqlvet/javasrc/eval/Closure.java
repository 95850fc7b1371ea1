package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.Overloads;
import dev.cqlvet.source.Span;
import java.util.List;

/** A lambda, a method reference, or a function that a library composes of others. */
public final class Closure implements Value.Opaque {
  private final Code code;
  private final Span resultAt;
  private boolean called;

  /** What calling it does. */
  @FunctionalInterface
  public interface Code {
    Value run(Machine machine, List<Value> arguments, Span at);
  }

  Closure(Code code, Span resultAt) {
    this.code = code;
    this.resultAt = resultAt;
  }

  @Override
  public JavaType type() {
    return Overloads.FUNCTION;
  }

  /** The expression whose value it returns, if its body is one. */
  Span resultAt() {
    return resultAt;
  }

  boolean wasCalled() {
    return called;
  }

  Value call(Machine machine, List<Value> arguments, Span at) {
    called = true;
    return code.run(machine, arguments, at);
  }
}
