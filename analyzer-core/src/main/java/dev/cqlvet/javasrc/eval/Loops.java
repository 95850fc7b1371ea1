package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.retry.Attempts;
import dev.cqlvet.javasrc.retry.Catches;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Widening;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs loop statements: pass by pass where the passes are known, else once for all of them. */
final class Loops {
  private static final int MAX_PASSES = 200;

  private final Machine machine;

  Loops(Machine machine) {
    this.machine = machine;
  }

  void run(Stmt loop, String label) {
    Frame frame = machine.frame();
    Frame.Scope scope = frame.scope;
    Stmt outer = frame.loop;
    Frame.Target target = frame.enter(Frame.Sort.LOOP, label);
    frame.loop = loop;
    if (loop instanceof Stmt.ForEach each) {
      forEach(each, target);
    } else if (loop instanceof Stmt.Repeat repeat) {
      machine.statements().run(repeat.start());
      Optional<Span> throughHelper = new Attempts(repeat, frame.type).cause();
      if (throughHelper.isPresent() || Catches.isRetry(repeat)) {
        machine.events().retrying(throughHelper, () -> repeat(repeat, target, _ -> List.of()));
      } else if (!unroll(repeat, target)) {
        repeat(repeat, target, List::of);
      }
    }
    keepLazyValues(loop);
    frame.loop = outer;
    frame.target = target.outer();
    frame.scope = scope;
    machine.flow().leave(target.breaks(), machine.flow().nothing());
    machine.flow().join(target.breaks());
  }

  /** A variable that a pass sets only while it is null holds its value for all later passes. */
  private void keepLazyValues(Stmt loop) {
    for (Stmt.If branch : Walk.statements(loop, Stmt.If.class)) {
      Frame.Scope variable =
          branch.test() instanceof Expr.Binary(_, Expr.Name name, Expr.Literal(Value.Null _, _), _)
              ? machine.frame().variable(name.name())
              : null;
      if (variable != null) {
        machine.escapes().stored(variable.cell().value());
      }
    }
  }

  private void forEach(Stmt.ForEach loop, Frame.Target target) {
    Declaration.Variable variable = loop.variable();
    JavaType type = machine.frame().resolve(variable.type());
    Items items = machine.iteration().itemsOf(evaluate(loop.source()), type, loop.header());
    if (!items.isExact()) {
      forgetAssigned(loop, machine.unknown(JavaType.UNKNOWN, loop.header()), loop.header());
    }
    machine
        .iteration()
        .map(
            items,
            loop.header(),
            element -> {
              machine.names().declare(variable.name(), type, element, variable.at());
              return pass(loop.body(), target);
            });
  }

  private Value pass(Stmt body, Frame.Target target) {
    Flow flow = machine.flow();
    flow.leave(target.continues(), machine.statements().complete(body));
    flow.join(target.continues());
    target.continues().clear();
    return flow.nothing();
  }

  /** Runs a counting loop for as long as its test is known. True if that was to its end. */
  private boolean unroll(Stmt.Repeat loop, Frame.Target target) {
    if (!(loop.test() instanceof Expr.Binary test) || loop.updates().isEmpty()) {
      return false;
    }
    int id = machine.world().nextId();
    int sent = machine.events().sent();
    for (int passes = 0; passes < MAX_PASSES && !machine.isExhausted(); passes++) {
      // Sending is worth repeating only over a list, such as a schema's statements.
      if (passes > 0 && machine.events().sent() > sent && !countsMembers(test)) {
        return false;
      }
      Optional<Boolean> more = Conditions.truth(evaluate(test));
      if (more.isEmpty() || !more.get()) {
        return more.isPresent();
      }
      Loop pass = new Loop(id, evaluate(test.left()), loop.header());
      machine.events().looping(List.of(pass), () -> pass(loop.body(), target));
      if (!machine.flow().isAlive()) {
        return true;
      }
      loop.updates().forEach(this::evaluate);
    }
    return false;
  }

  private static boolean countsMembers(Expr.Binary test) {
    return Walk.expressions(new Stmt.Evaluate(test.right()), Expr.class).stream()
        .anyMatch(it ->
            (it instanceof Expr.Call call && call.name().equals("size"))
                || (it instanceof Expr.Select field && field.name().equals("length")));
  }

  /**
   * Runs one pass for all. The function gives the loops that its events are in: a retry is none.
   */
  private Value repeat(Stmt.Repeat loop, Frame.Target target, Function<Loop, List<Loop>> around) {
    Flow flow = machine.flow();
    Span at = loop.header();
    int id = machine.world().nextId();
    Value source = machine.unknown(JavaType.UNKNOWN, at);
    Loop pass = new Loop(id, new Value.Element(source, id, JavaType.INT), at);
    forgetAssigned(loop, pass.variable(), at);
    countWith(loop, pass);
    Flow.Path before = flow.here();
    Value test = loop.test() == null ? flow.nothing() : evaluate(loop.test());
    boolean endless =
        loop.test() == null ? loop.updates().isEmpty() : loop.test() instanceof Expr.Literal;
    machine.events().use(test, Event.ResultUse.Use.TESTED, at);
    if (loop.test() == null || flow.assume(test, true, loop.test().at())) {
      machine.events().looping(around.apply(pass), () -> pass(loop.body(), target));
    }
    Value last = flow.nothing();
    for (Expr update : flow.isAlive() ? loop.updates() : List.<Expr>of()) {
      last = evaluate(update);
      machine.events().use(last, Event.ResultUse.Use.TESTED, update.at());
    }
    if (flow.isAlive() && loop.test() != null) {
      retest(loop.test());
    }
    flow.widen(before, pass);
    if (endless && !(target.breaks().isEmpty() && machine.frame().returns.isEmpty())) {
      flow.end();
    } else if (loop.test() == null && last.type().equals(JavaType.BOOLEAN)) {
      // A do loop has had a pass, whose test has failed.
      flow.assume(List.of(Widening.ran(pass)));
      machine.require(Operators.not(last, at), at);
    }
    return flow.nothing();
  }

  /** The test sees what a pass has left, such as whether its write was applied. */
  private void retest(Expr test) {
    for (Expr.Name name : Walk.expressions(new Stmt.Evaluate(test), Expr.Name.class)) {
      if (machine.frame().variable(name.name()) != null) {
        machine.events().use(evaluate(name), Event.ResultUse.Use.TESTED, test.at());
      }
    }
  }

  /** Makes the counter of a {@code for} stand for any pass. */
  private void countWith(Stmt.Repeat loop, Loop pass) {
    if (!loop.start().isEmpty()
        && !loop.updates().isEmpty()
        && loop.start().getFirst() instanceof Stmt.Local(Declaration.Variable counter)) {
      Frame.Scope variable = machine.frame().variable(counter.name());
      if (variable != null && variable.type().isNumber()) {
        machine.heap().write(variable.cell(), Operators.retyped(pass.variable(), variable.type()));
      }
    }
  }

  /** What the loop assigns has its first value in the first pass only. */
  private void forgetAssigned(Stmt loop, Value pass, Span at) {
    for (Expr.Assign assign : Walk.expressions(loop, Expr.Assign.class)) {
      Frame.Scope variable =
          assign.target() instanceof Expr.Name name ? machine.frame().variable(name.name()) : null;
      if (variable == null || variable.type().involvesCassandra()) {
        continue;
      }
      Value before = variable.cell().value();
      if (before instanceof Value.Null) {
        machine.heap().write(variable.cell(), machine.unknown(variable.type(), at));
      } else if (before instanceof Value.Constant || advances(assign, variable)) {
        Value step =
            before instanceof Value.Constant ? machine.unknown(JavaType.UNKNOWN, at) : pass;
        machine
            .heap()
            .write(variable.cell(), Widening.repeated(List.of(before, step), before.type(), at));
      }
    }
  }

  /**
   * Whether an assignment takes a step from a plain value, as {@code day = day.plusDays(1)} does.
   */
  private static boolean advances(Expr.Assign assign, Frame.Scope variable) {
    Value before = variable.cell().value();
    return (Operators.isSymbolic(before) || before instanceof Value.Time)
        && Walk.expressions(new Stmt.Evaluate(assign.value()), Expr.Name.class).stream()
            .anyMatch(it -> it.name().equals(variable.name()));
  }

  private Value evaluate(Expr expression) {
    return machine.expressions().evaluate(expression);
  }
}
