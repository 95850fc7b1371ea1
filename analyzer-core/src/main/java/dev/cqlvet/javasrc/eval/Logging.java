package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.source.Span;
import org.jspecify.annotations.Nullable;

/** Calls on loggers. They have no effect, and what their arguments call is seldom worth a parse. */
final class Logging {
  private Logging() {}

  static boolean isLogger(@Nullable Expr receiver) {
    return switch (receiver) {
      case Expr.Name(String name, Span _) ->
          name.equalsIgnoreCase("log") || name.equalsIgnoreCase("logger");
      case Expr.Select(Expr.Name owner, String stream, Span _) ->
          owner.name().equals("System") && (stream.equals("out") || stream.equals("err"));
      case null, default -> false;
    };
  }

  /** Notes the results that a call logs. */
  static Value log(Machine machine, Expr.Call call) {
    for (Expr argument : call.arguments()) {
      if (machine.events().sent() > 0 || executes(argument)) {
        Value logged = machine.expressions().evaluate(argument);
        machine.events().use(logged, Event.ResultUse.Use.LOGGED, argument.at());
      }
    }
    return machine.unknown(JavaType.UNKNOWN, call.at());
  }

  private static boolean executes(Expr argument) {
    return Walk.expressions(new Stmt.Evaluate(argument), Expr.Call.class).stream()
        .anyMatch(it -> it.name().startsWith("execute"));
  }
}
