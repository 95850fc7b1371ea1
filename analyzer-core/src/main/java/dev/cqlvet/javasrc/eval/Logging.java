package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.source.Span;
import java.util.List;

/** Calls on loggers. They have no effect, and what their arguments call is seldom worth a parse. */
final class Logging {
  private static final List<String> LEVELS =
      List.of("trace", "debug", "info", "warn", "error", "fatal", "severe", "fine");

  private Logging() {}

  /** A project's own {@code log}, such as an audit log, has methods of other names. */
  static boolean isLogging(Expr.Call call) {
    return switch (call.receiver()) {
      case Expr.Name(String name, Span _) ->
          (name.equalsIgnoreCase("log") || name.equalsIgnoreCase("logger"))
              && isLoggerMethod(call.name());
      case Expr.Select(Expr.Name owner, String stream, Span _) ->
          owner.name().equals("System") && (stream.equals("out") || stream.equals("err"));
      case null, default -> false;
    };
  }

  private static boolean isLoggerMethod(String name) {
    return name.equals("log")
        || name.endsWith("Enabled")
        || LEVELS.stream().anyMatch(name::startsWith);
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
