package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Context;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.LoopProperty;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Spelling;
import dev.cqlvet.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Writes down the events of one trace, each with the path that leads to it. */
public final class Recorder {
  private final Machine machine;
  private final List<Event> events = new ArrayList<>();
  private final Deque<Invocation> invocations = new ArrayDeque<>();

  private List<Loop> loops = List.of();
  private List<Span> retries = List.of();
  private List<Span> calls = List.of();

  private final Set<Text> released = Collections.newSetFromMap(new IdentityHashMap<>());
  private int sent;

  Recorder(Machine machine) {
    this.machine = machine;
  }

  /** The events, without the guesses about statements that were also seen to run. */
  List<Event> all() {
    Set<Span> seen = new HashSet<>();
    for (Event event : events) {
      if (event instanceof Event.Execution run && run.mode() != Event.Execution.Mode.UNSEEN) {
        seen.add(run.statement().origin());
        run.statement().members().forEach(member -> seen.add(member.statement().origin()));
      }
    }
    List<Event> kept = new ArrayList<>(events);
    kept.removeIf(event ->
        event instanceof Event.Execution run
            && run.mode() == Event.Execution.Mode.UNSEEN
            && seen.contains(run.statement().origin()));
    return kept;
  }

  int count() {
    return events.size();
  }

  /** How many statements have been sent. */
  public int sent() {
    return sent;
  }

  /** The call sites between the first method and the running one. */
  public List<Span> calls() {
    return calls;
  }

  /** The path that leads here. */
  Context context() {
    return context(List.of());
  }

  private Context context(List<Guard> more) {
    List<Guard> guards = machine.flow().guards();
    return new Context(more.isEmpty() ? guards : plus(guards, more), loops, retries, calls);
  }

  Value calling(Invocation call, Supplier<Value> action) {
    List<Span> before = calls;
    calls = plus(calls, List.of(call.at()));
    invocations.push(call);
    Value result = action.get();
    invocations.pop();
    calls = before;
    return result;
  }

  void unnoted(Runnable action) {
    int before = events.size();
    action.run();
    events.subList(before, events.size()).clear();
  }

  Value looping(List<Loop> inner, Supplier<Value> action) {
    List<Loop> before = loops;
    loops = plus(loops, inner);
    Value result = action.get();
    loops = before;
    return result;
  }

  /** Evaluates something that the code at a place, if there is one, repeats after a timeout. */
  public Value retrying(Optional<Span> cause, Supplier<Value> action) {
    List<Span> before = retries;
    retries = cause.map(at -> plus(before, List.of(at))).orElse(before);
    Value result = action.get();
    retries = before;
    return result;
  }

  /** The executions among the events from one index up to another. */
  List<Event.Execution> executions(int from, int to) {
    return events.subList(from, to).stream()
        .filter(Event.Execution.class::isInstance)
        .map(Event.Execution.class::cast)
        .toList();
  }

  /** Says that the code at a place sends some executions again after a timeout. */
  void retry(Predicate<Event.Execution> which, Span cause) {
    amend(
        which,
        old ->
            new Context(
                old.guards(), old.loops(), plus(old.retries(), List.of(cause)), old.calls()));
  }

  /** Says that what an expression has just sent is sent only where some tests hold. */
  public void guard(Span expression, List<Guard> guards) {
    amend(
        run -> isWithin(run, expression),
        old -> new Context(plus(old.guards(), guards), old.loops(), old.retries(), old.calls()));
  }

  /** Whether an expression of the running call has led to an execution. */
  boolean isWithin(Event.Execution run, Span expression) {
    List<Span> path = plus(run.context().calls(), List.of(run.at()));
    return path.size() > calls.size()
        && path.subList(0, calls.size()).equals(calls)
        && expression.contains(path.get(calls.size()));
  }

  private void amend(Predicate<Event.Execution> which, UnaryOperator<Context> change) {
    events.replaceAll(event ->
        event instanceof Event.Execution run && which.test(run)
            ? new Event.Execution(
                run.id(), run.statement(), run.mode(), run.at(), change.apply(run.context()))
            : event);
  }

  /** The innermost loop that is under way. */
  Optional<Loop> loop() {
    return loops.isEmpty() ? Optional.empty() : Optional.of(loops.getLast());
  }

  /** Notes that a statement is built or declared. */
  public void declare(Statement statement, Span at) {
    for (Spelling.Form each : Spelling.of(statement, machine.flow().guards())) {
      events.add(new Event.Declaration(each.statement(), at, context(each.guards())));
    }
  }

  /** Notes that a statement is prepared, and gives it with that step. */
  public Statement prepare(Statement statement, Span at) {
    Statement prepared =
        stepped(statement.as(Statement.Form.PREPARED), Statement.Step.Kind.PREPARED, at);
    for (Spelling.Form each : Spelling.of(prepared, machine.flow().guards())) {
      events.add(new Event.Preparation(each.statement(), at, context(each.guards())));
    }
    return prepared;
  }

  /** Notes that a statement is sent, and gives the rows that come back, as objects of a type. */
  public Value.Result send(Statement statement, Event.Execution.Mode mode, JavaType rows, Span at) {
    int id = machine.world().nextId();
    send(id, statement, mode, at);
    return new Value.Result(id, Value.Result.Aspect.ROWS, rows, Map.of());
  }

  /** Notes one of the statements that a call may send; all of them share the call's id. */
  public void send(int id, Statement statement, Event.Execution.Mode mode, Span at) {
    sent++;
    Statement run = stepped(statement, Statement.Step.Kind.RUN, at);
    for (Spelling.Form each : Spelling.of(run, machine.flow().guards())) {
      events.add(new Event.Execution(id, each.statement(), mode, at, context(each.guards())));
    }
  }

  void sendUnseen(Statement statement, Span at) {
    if (statement.form() != Statement.Form.PREPARED
        && !statement.isUnread()
        && released.add(statement.text())) {
      send(machine.world().nextId(), statement.exposed(), Event.Execution.Mode.UNSEEN, at);
    }
  }

  /**
   * A statement with one more step, and one for each of the project's wrappers around that call.
   */
  public Statement stepped(Statement statement, Statement.Step.Kind kind, Span at) {
    Statement stepped = statement.with(new Statement.Step(kind, at));
    for (Invocation wrapper : invocations) {
      if (carries(wrapper, statement)) {
        stepped = stepped.with(new Statement.Step(kind, wrapper.at()));
      }
    }
    return stepped;
  }

  private boolean carries(Invocation wrapper, Statement statement) {
    if (wrapper.self() instanceof Ref builder
        && builder.fluent
        && statement.origin().equals(builder.birth)) {
      return true;
    }
    for (int i = 0; i < wrapper.count(); i++) {
      for (Choice.Alternative each : Choice.alternativesOf(wrapper.argument(i))) {
        if (Spelling.originOf(each.value()).filter(statement.origin()::equals).isPresent()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Notes a use of each result that a value is made from. */
  public void use(Value value, Event.ResultUse.Use use, Span at) {
    if (sent > 0 && !(value instanceof Value.Constant || value instanceof Value.Unknown)) {
      Set<Value.Result> results = new LinkedHashSet<>();
      collect(machine.heap().freeze(value), results);
      for (Value.Result result : results) {
        events.add(new Event.ResultUse(result, use, at, context()));
      }
    }
  }

  private static void collect(Value value, Set<Value.Result> results) {
    if (value instanceof Value.Result result) {
      results.add(result);
    } else if (value instanceof Value.Computed test
        && test.operator().equals("==")
        && test.operands().getFirst() instanceof Value.Result row
        && test.operands().getLast() instanceof Value.Null
        && row.type().simpleName().equals("Row")) {
      results.add(row.as(Value.Result.Aspect.EXISTS, JavaType.BOOLEAN));
    } else if (value instanceof Value.Element row && row.source() instanceof Value.Result rows) {
      results.add(rows.as(Value.Result.Aspect.ROW, row.type()));
    } else {
      for (Value part : value.parts()) {
        collect(part, results);
      }
    }
  }

  /** Notes that a property is set, if its value comes from a loop that is under way. */
  void assigned(JavaType owner, String property, Value value) {
    for (Loop loop : loops) {
      if (value.derivesFrom(loop.variable()::sameAs)) {
        machine
            .world()
            .observations()
            .setFromLoop(new LoopProperty(loop.id(), owner.name(), property));
      }
    }
  }

  /** Notes that a driver's getter is called on a row. */
  public void read(Value.Column column, Api api) {
    if (Value.Result.behind(column.row()).isPresent()) {
      events.add(new Event.RowRead(column, api, context()));
    }
  }

  void returned(Value value, Span at) {
    if (sent > machine.frame().sentBefore && machine.flow().isAlive()) {
      events.add(new Event.Return(machine.heap().freeze(value), at, context()));
    }
  }

  void add(Event event) {
    events.add(event);
  }

  private static <T> List<T> plus(List<T> first, List<T> more) {
    List<T> all = new ArrayList<>(first);
    all.addAll(more);
    return Collections.unmodifiableList(all);
  }
}
