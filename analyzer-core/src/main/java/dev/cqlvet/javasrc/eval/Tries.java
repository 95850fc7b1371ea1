package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.retry.Catches;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Runs one {@code try}, with its catches and its cleanup. */
record Tries(Machine machine, Stmt.Try attempt) {
  void run() {
    Flow flow = machine.flow();
    Frame frame = machine.frame();
    Flow.Path start = flow.here();
    List<List<Flow.Path>> jumps = changesText() ? frame.jumps() : List.of();
    List<Integer> earlier = jumps.stream().map(List::size).toList();
    int first = machine.events().count();
    machine
        .events()
        .retrying(
            Catches.retrying(attempt, frame.loop, frame.method), () -> complete(attempt.body()));
    runCatches(start, first);
    Flow.Path end = flow.isAlive() ? flow.here() : null;
    for (int i = 0; i < jumps.size(); i++) {
      jumps.get(i).subList(earlier.get(i), jumps.get(i).size()).replaceAll(this::cleanedUp);
    }
    flow.resume(end == null ? start : end);
    complete(attempt.cleanup());
    if (end == null) {
      flow.end();
    }
  }

  private void runCatches(Flow.Path start, int firstEvent) {
    Flow flow = machine.flow();
    List<Event.Execution> attempted =
        attempt.catches().isEmpty()
            ? List.of()
            : machine.events().executions(firstEvent, machine.events().count());
    Flow.Path tried = flow.here();
    List<Flow.Path> ends = new ArrayList<>();
    flow.leave(ends, flow.nothing());
    for (Stmt.Catch handler : attempt.catches()) {
      flow.resume(start);
      flow.store()
          .merge(tried.version(), (after, before) -> partWay(before, after, handler.header()));
      flow.leave(ends, handle(handler, attempted));
    }
    flow.join(ends);
  }

  /** What a catch finds in a variable. A text that the try was building has got to any point. */
  private Value partWay(Value before, Value after, Span at) {
    return before instanceof Text && !before.sameAs(after)
        ? Text.of(machine.unknown(JavaType.STRING, at), at)
        : before;
  }

  private Value handle(Stmt.Catch handler, List<Event.Execution> attempted) {
    Frame frame = machine.frame();
    Frame.Scope scope = frame.scope;
    Span at = handler.header();
    machine.flow().assume(machine.unknown(JavaType.BOOLEAN, at), true, at);
    JavaType type = frame.resolve(handler.types().getFirst());
    machine.names().declare(handler.name(), type, machine.unknown(type, at), at);
    boolean takesTimeout =
        Catches.timeoutHandler(attempt).filter(it -> it.header().equals(at)).isPresent();
    Value value =
        machine
            .resends()
            .handling(takesTimeout ? attempted : List.of(), at, () -> complete(handler.body()));
    frame.scope = scope;
    return value;
  }

  /** Only then is the cleanup worth a run for each jump out of the try. */
  private boolean changesText() {
    return Walk.expressions(attempt.cleanup(), Expr.class).stream()
        .anyMatch(it ->
            (it instanceof Expr.Assign assign && assign.value() instanceof Expr.Sum)
                || (it instanceof Expr.Call call && call.name().equals("append")));
  }

  /** The cleanup's events are noted once, on the path that does not jump. */
  private Flow.Path cleanedUp(Flow.Path jump) {
    Flow flow = machine.flow();
    flow.resume(jump);
    machine.events().unnoted(() -> complete(attempt.cleanup()));
    return new Flow.Path(flow.store().now(), jump.guards(), jump.value());
  }

  private Value complete(Stmt statement) {
    return machine.statements().complete(statement);
  }
}
