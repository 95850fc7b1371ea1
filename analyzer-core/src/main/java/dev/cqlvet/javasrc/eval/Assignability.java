package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.syntax.Words;
import java.util.stream.Stream;

/** Tells whether code would still compile if a variable were assigned where it is now only read. */
final class Assignability {
  private Assignability() {}

  static boolean allows(Frame frame, Expr.Name name) {
    JavaMethod method = frame.method;
    Body body = method == null ? null : method.declaration().body();
    if (method == null || body == null || frame.variable(name.name()) == null) {
      return false;
    }
    boolean captured =
        Walk.expressions(body.block(), Expr.class).stream()
            .filter(each ->
                each instanceof Expr.Lambda
                    || each instanceof Expr.MethodReference
                    || (each instanceof Expr.New creation && creation.body() != null))
            .map(Expr::at)
            .anyMatch(at -> Words.occurs(name.name(), at.file().text(), at.start(), at.end()));
    return !captured
        && Stream.concat(
                method.declaration().parameters().stream(),
                Walk.statements(body.block(), Stmt.Local.class).stream().map(Stmt.Local::variable))
            .anyMatch(each ->
                each.name().equals(name.name())
                    && !each.modifiers().contains(Declaration.Modifier.FINAL));
  }
}
