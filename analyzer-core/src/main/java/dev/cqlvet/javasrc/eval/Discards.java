package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.syntax.Words;
import dev.cqlvet.source.Span;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices that the changed copy of an immutable statement is thrown away. */
public final class Discards {
  private final Machine machine;
  private Event.@Nullable Discard lastCopy;

  Discards(Machine machine) {
    this.machine = machine;
  }

  /** Says that a call leaves its receiver as it was, and returns a changed copy. */
  public void copied(Invocation call) {
    lastCopy =
        new Event.Discard(call.name(), assignable(call), call.at(), machine.events().context());
  }

  /** Says that the value of the expression at a place is dropped. */
  void dropped(Span expression) {
    if (lastCopy != null && lastCopy.at().equals(expression)) {
      machine.events().add(lastCopy);
    }
    lastCopy = null;
  }

  /** The local that a chain of setters starts from, if a fix could assign the copy to it. */
  private Optional<Span> assignable(Invocation call) {
    Expr start = call.site().expression();
    while (start instanceof Expr.Call link
        && (link.name().startsWith("set") || link.name().startsWith("add"))) {
      start = link.receiver();
    }
    JavaMethod method = machine.frame().method;
    Body body = method == null ? null : method.declaration().body();
    return start instanceof Expr.Name(String name, Span at)
            && method != null
            && body != null
            && machine.frame().variable(name) != null
            && isMutable(name, method, body)
            && !isCaptured(name, body)
        ? Optional.of(at)
        : Optional.empty();
  }

  private static boolean isMutable(String name, JavaMethod method, Body body) {
    Stream<Declaration.Variable> locals =
        Walk.statements(body.block(), Stmt.Local.class).stream().map(Stmt.Local::variable);
    return Stream.concat(method.declaration().parameters().stream(), locals)
        .anyMatch(
            it -> it.name().equals(name) && !it.modifiers().contains(Declaration.Modifier.FINAL));
  }

  /** A variable that a lambda or an anonymous class uses must stay effectively final. */
  private static boolean isCaptured(String name, Body body) {
    return Walk.expressions(body.block(), Expr.class).stream()
        .filter(each ->
            each instanceof Expr.Lambda
                || each instanceof Expr.MethodReference
                || (each instanceof Expr.New creation && creation.body() != null))
        .map(Expr::at)
        .anyMatch(at -> Words.occurs(name, at.file().text(), at.start(), at.end()));
  }
}
