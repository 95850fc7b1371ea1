package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Operators;
import java.util.ArrayList;
import java.util.List;

/** Evaluates one switch, as an expression or a statement. */
record Switches(Machine machine, Expr.Switch choice) {
  Value evaluate() {
    Flow flow = machine.flow();
    Frame frame = machine.frame();
    Value selector = machine.expressions().evaluate(choice.selector());
    machine.events().use(selector, Event.ResultUse.Use.TESTED, choice.selector().at());
    Frame.Scope scope = frame.scope;
    Frame.Target target = frame.enter(Frame.Sort.SWITCH, "");
    List<List<Flow.Path>> entries = entries(selector);
    for (int i = 0; i < choice.cases().size(); i++) {
      Expr.Case group = choice.cases().get(i);
      flow.leave(entries.get(i), flow.nothing());
      flow.join(entries.get(i));
      if (group.pattern() != null) {
        machine.expressions().matches(selector, group.pattern(), choice.selector().at());
      }
      machine.statements().run(group.body());
    }
    flow.leave(target.breaks(), flow.nothing());
    // A switch that yields values covers all cases, so nothing gets past it unmatched.
    if (target.breaks().stream().allMatch(path -> path.value().equals(flow.nothing()))) {
      target.breaks().addAll(entries.getLast());
    }
    frame.target = target.outer();
    frame.scope = scope;
    return flow.join(target.breaks());
  }

  /** The paths that enter each case by its label, and last those that match none. */
  private List<List<Flow.Path>> entries(Value selector) {
    Flow flow = machine.flow();
    List<List<Flow.Path>> entries = new ArrayList<>();
    int fallback = choice.cases().size();
    for (Expr.Case group : choice.cases()) {
      List<Flow.Path> entering = new ArrayList<>();
      for (Value test : tests(selector, group)) {
        if (flow.isAlive()) {
          Flow.Path before = flow.here();
          flow.assume(test, true, choice.selector().at());
          flow.leave(entering, flow.nothing());
          flow.resume(before);
          flow.assume(test, false, choice.selector().at());
        }
      }
      if (group.labels().isEmpty() && group.pattern() == null) {
        fallback = entries.size();
      }
      entries.add(entering);
    }
    entries.add(new ArrayList<>());
    flow.leave(entries.get(fallback), flow.nothing());
    return entries;
  }

  private List<Value> tests(Value selector, Expr.Case group) {
    if (group.pattern() != null) {
      return List.of(machine.unknown(JavaType.BOOLEAN, choice.selector().at()));
    }
    Value frozen = machine.heap().freeze(selector);
    return group.labels().stream()
        .map(it -> Operators.equal(frozen, label(it, frozen.type()), it.at()))
        .toList();
  }

  private Value label(Expr label, JavaType selector) {
    boolean mayBeEnum = !selector.isNumber() && !selector.equals(JavaType.STRING);
    return label instanceof Expr.Name name && mayBeEnum
        ? new Value.Named(JavaType.of(selector.name()), name.name())
        : machine.expressions().evaluate(label);
  }
}
