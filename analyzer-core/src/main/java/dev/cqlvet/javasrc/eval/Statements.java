package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.value.Flow;
import java.util.List;
import java.util.function.Predicate;

/** Runs statements. A jump sets its path aside, and the statement that it leaves joins it again. */
final class Statements {
  private final Machine machine;

  Statements(Machine machine) {
    this.machine = machine;
  }

  void run(List<Stmt> statements) {
    for (int i = 0; i < statements.size() && machine.flow().isAlive(); i++) {
      run(statements.get(i));
    }
  }

  void run(Stmt statement) {
    Frame frame = machine.frame();
    switch (statement) {
      case Stmt.Evaluate(Expr expression) -> {
        evaluate(expression);
        machine.discards().dropped(expression.at());
      }
      case Stmt.Local(Declaration.Variable variable) -> declare(variable);
      case Stmt.Return exit -> leaveMethod(exit);
      case Stmt.Block block -> {
        Frame.Scope scope = frame.scope;
        run(block.body());
        frame.scope = scope;
      }
      case Stmt.If branch ->
          machine.branch(
              evaluate(branch.test()),
              branch.test().at(),
              () -> complete(branch.then()),
              () -> complete(branch.otherwise()));
      case Stmt.ForEach _, Stmt.Repeat _ -> machine.loops().run(statement, "");
      case Stmt.Try attempt -> new Tries(machine, attempt).run();
      case Stmt.Throw(Expr exception) -> raise(exception);
      case Stmt.Group group -> run(group.body());
      case Stmt.Yield(Expr value) ->
          jump(each -> each.sort() == Frame.Sort.SWITCH, evaluate(value));
      case Stmt.Break(String label) ->
          jump(
              each ->
                  label.isEmpty() ? each.sort() != Frame.Sort.LABELED : each.label().equals(label),
              machine.flow().nothing());
      case Stmt.Continue(String label) -> nextPass(label);
      case Stmt.Labeled labeled -> labeled(labeled);
      case Stmt.Assert(Expr test) -> machine.require(evaluate(test), test.at());
      case Stmt.Delegate delegate -> machine.creation().delegate(delegate);
      case Stmt.LocalType(Declaration.Type type) -> frame.type.local(type);
    }
  }

  /** Runs a statement where a value is wanted. */
  Value complete(Stmt statement) {
    run(statement);
    return machine.flow().nothing();
  }

  private Value evaluate(Expr expression) {
    return machine.expressions().evaluate(expression);
  }

  private void declare(Declaration.Variable variable) {
    Expr initializer = variable.initializer();
    JavaType type = machine.frame().resolve(variable.type());
    Value value =
        initializer == null ? machine.unknown(type, variable.at()) : evaluate(initializer);
    machine.names().declare(variable.name(), type, value, variable.at());
  }

  private void leaveMethod(Stmt.Return exit) {
    Value value = machine.flow().nothing();
    if (exit.value() != null) {
      value = evaluate(exit.value());
      machine.events().returned(value, exit.at());
    }
    machine.flow().leave(machine.frame().returns, value);
  }

  /** An exception's own class has no bearing on Cassandra, so only its arguments are evaluated. */
  private void raise(Expr exception) {
    if (exception instanceof Expr.New creation) {
      for (Argument argument : machine.expressions().arguments(creation.arguments())) {
        machine.events().use(argument.value(), Event.ResultUse.Use.LOGGED, argument.at());
      }
    }
    machine.flow().end();
  }

  private void jump(Predicate<Frame.Target> leaves, Value value) {
    machine.frame().target(leaves).ifPresent(each -> machine.flow().leave(each.breaks(), value));
    machine.flow().end();
  }

  private void nextPass(String label) {
    Flow flow = machine.flow();
    machine
        .frame()
        .target(each ->
            each.sort() == Frame.Sort.LOOP && (label.isEmpty() || each.label().equals(label)))
        .ifPresent(each -> flow.leave(each.continues(), flow.nothing()));
    flow.end();
  }

  private void labeled(Stmt.Labeled labeled) {
    if (labeled.body() instanceof Stmt.Repeat || labeled.body() instanceof Stmt.ForEach) {
      machine.loops().run(labeled.body(), labeled.label());
      return;
    }
    Frame.Target target = machine.frame().enter(Frame.Sort.LABELED, labeled.label());
    machine.flow().leave(target.breaks(), complete(labeled.body()));
    machine.frame().target = target.outer();
    machine.flow().join(target.breaks());
  }
}
