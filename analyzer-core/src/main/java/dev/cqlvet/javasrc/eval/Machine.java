package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.Span;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The interpreter of one trace: its state, and the parts that each do one job on it. */
public final class Machine {
  /** How many expressions one trace may evaluate before it follows no more calls. */
  static final int MAX_STEPS = 60_000;

  /** The same for a trace that has not met Cassandra yet. */
  static final int MAX_IDLE_STEPS = 8_000;

  private final World world;
  private final Flow flow;
  private final Heap heap;
  private final Recorder events = new Recorder(this);
  private final Expressions expressions = new Expressions(this);
  private final Statements statements = new Statements(this);
  private final Loops loops = new Loops(this);
  private final Iteration iteration = new Iteration(this);
  private final Names names = new Names(this);
  private final Fields fields;
  private final Calls calls = new Calls(this);
  private final Methods methods = new Methods(this);
  private final Creation creation = new Creation(this);
  private final Closures closures = new Closures(this);
  private final Escapes escapes = new Escapes(this);
  private final Strings strings = new Strings(this);
  private final Attention attention = new Attention(this);
  private final Resends resends = new Resends(this);
  private final Discards discards = new Discards(this);
  private Frame frame;
  private int steps;

  Machine(World world, JavaClass type, Value self) {
    this.world = world;
    this.frame = new Frame(type, null, self, null);
    this.flow = new Flow(world.unknown(JavaType.UNKNOWN, type.declaration().at()));
    Cell origin = flow.store().variable(self);
    this.heap = new Heap(this, origin);
    this.fields = new Fields(this, origin);
  }

  public World world() {
    return world;
  }

  public Flow flow() {
    return flow;
  }

  public Heap heap() {
    return heap;
  }

  public Recorder events() {
    return events;
  }

  public Iteration iteration() {
    return iteration;
  }

  public Fields fields() {
    return fields;
  }

  public Closures closures() {
    return closures;
  }

  public Escapes escapes() {
    return escapes;
  }

  public Strings strings() {
    return strings;
  }

  Expressions expressions() {
    return expressions;
  }

  Statements statements() {
    return statements;
  }

  Loops loops() {
    return loops;
  }

  Names names() {
    return names;
  }

  Calls calls() {
    return calls;
  }

  Methods methods() {
    return methods;
  }

  Creation creation() {
    return creation;
  }

  Frame frame() {
    return frame;
  }

  /** Evaluates something in another frame. */
  <T> T in(Frame other, Supplier<T> action) {
    Frame before = frame;
    frame = other;
    T result = action.get();
    frame = before;
    return result;
  }

  /** The project's class of a type, as seen from the running code. */
  public @Nullable JavaClass find(JavaType type) {
    return world.library().familyOf(type) != null ? null : frame.type.find(type);
  }

  public Value unknown(JavaType type, Span at) {
    return world.unknown(type, at);
  }

  void step() {
    steps++;
  }

  int steps() {
    return steps;
  }

  public Resends resends() {
    return resends;
  }

  public Discards discards() {
    return discards;
  }

  Attention attention() {
    return attention;
  }

  boolean isExhausted() {
    return steps > (events.count() == 0 ? MAX_IDLE_STEPS : MAX_STEPS);
  }

  /** Takes the outcome of a test for granted, as after an assertion, and notes what was tested. */
  public void require(Value condition, Span at) {
    events.use(condition, Event.ResultUse.Use.TESTED, at);
    Flow.Path before = flow.here();
    if (!flow.assume(condition, true, at)) {
      flow.resume(before);
    }
  }

  /** Evaluates both outcomes of a test, and notes what was tested. */
  public Value branch(Value condition, Span at, Supplier<Value> then, Supplier<Value> otherwise) {
    events.use(condition, Event.ResultUse.Use.TESTED, at);
    return flow.branch(condition, at, then, otherwise);
  }

  /** An unknown value, or null as well if what it comes from is annotated so. */
  Value orNull(Declaration source, Value value, Span at) {
    return source.annotations().stream().anyMatch(it -> it.simpleName().equals("Nullable"))
        ? flow.branch(Operators.isNull(value, at), at, () -> new Value.Null(at), () -> value)
        : value;
  }

  /** Evaluates something that may run any number of times, or never. */
  public Value maybe(Span at, Supplier<Value> action) {
    return when(Guard.untracked(unknown(JavaType.BOOLEAN, at), at).condition(), at, action);
  }

  /** Evaluates something that runs only if a test holds, and gives its value there. */
  public Value when(Value condition, Span at, Supplier<Value> action) {
    Value[] result = {flow.nothing()};
    flow.branch(condition, at, () -> result[0] = action.get(), flow::nothing);
    return result[0];
  }
}
