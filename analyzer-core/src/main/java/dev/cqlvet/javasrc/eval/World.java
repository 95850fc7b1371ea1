package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.LoopProperty;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.Codebase;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What all traces of one scan share: the project, the library table, and what was found so far. */
public final class World {
  private final Codebase codebase;
  private final Library library;
  private final Relevance relevance = new Relevance();
  private final SharedState shared = new SharedState(this);
  private final List<Run> runs = new ArrayList<>();
  private final Map<JavaMethod, Experience> experience = new HashMap<>();
  private final Set<DriverDefault> defaults = new LinkedHashSet<>();
  private final Set<JavaType> codecs = new LinkedHashSet<>();

  private final Set<String> enums = new HashSet<>();

  private final Set<Span> idleFunctions = new HashSet<>();
  private final Instances instances = new Instances();

  private final Set<Span> kept = new HashSet<>();
  private final Set<LoopProperty> fromLoops = new HashSet<>();
  private int ids;

  /** A trace, with the method that it starts in, or null if it starts in initializers. */
  public record Run(JavaClass type, @Nullable JavaMethod method, Trace trace, int steps) {}

  public World(Codebase codebase, Library library) {
    this.codebase = codebase;
    this.library = library;
  }

  public Codebase codebase() {
    return codebase;
  }

  public Library library() {
    return library;
  }

  public Relevance relevance() {
    return relevance;
  }

  Instances instances() {
    return instances;
  }

  SharedState shared() {
    return shared;
  }

  /** The traces so far, in the order in which they ended. */
  public List<Run> runs() {
    return runs;
  }

  public Experience experience(JavaMethod method) {
    return experience.computeIfAbsent(method, _ -> new Experience());
  }

  /** The lambdas that nothing called, and that did nothing with Cassandra when they were run. */
  Set<Span> idleFunctions() {
    return idleFunctions;
  }

  /** The driver's defaults that code sets. Library tables add to it. */
  public Set<DriverDefault> defaults() {
    return defaults;
  }

  /** The types for which the project has a codec. Library tables add to it. */
  public Set<JavaType> codecs() {
    return codecs;
  }

  /** The enums from whose constants a value was taken. */
  public Set<String> enums() {
    return enums;
  }

  /** The origins of the prepared statements that are stored. */
  public Set<Span> kept() {
    return kept;
  }

  public Set<LoopProperty> fromLoops() {
    return fromLoops;
  }

  public int nextId() {
    return ++ids;
  }

  public Value unknown(JavaType type, Span at) {
    return new Value.Unknown(type, at, nextId());
  }

  void limit(Span at, String message) {
    codebase.report(
        new Problem(Problem.Kind.LIMIT, at.file().path(), "line " + at.line() + ": " + message));
  }

  /** The value of a constant expression that is written in a class, as in an annotation. */
  public Value evaluate(JavaClass scope, Expr expression) {
    Machine machine = new Machine(this, scope, new TypeValue(scope.type()));
    return machine.heap().freeze(machine.expressions().evaluate(expression));
  }

  /** Runs a method of a class, which may inherit it, on arguments of which nothing is known. */
  public void explore(JavaClass type, JavaMethod method) {
    explore(start(type, method), type, method);
  }

  /** Runs a method on each object of a class that was seen to be built around statements. */
  public void exploreOnInstances(JavaClass type, JavaMethod method) {
    for (Ref object : instances.of(type)) {
      experience(method).wasFollowed = true;
      explore(new Machine(this, type, object), type, method);
    }
  }

  private void explore(Machine machine, JavaClass type, JavaMethod method) {
    Value result = machine.methods().runAlone(method);
    machine.escapes().returned(result, method.declaration().at());

    finish(machine, type, method);
    machine.flow().store().retract();
  }

  /** Runs the initializers and constructors of a class, unless a field's value has needed them. */
  public void initialize(JavaClass type) {
    shared.initialize(type);
  }

  Machine start(JavaClass type, JavaMethod method) {
    boolean isStatic = method.is(Declaration.Modifier.STATIC);
    return new Machine(this, type, isStatic ? new TypeValue(type.type()) : anyObjectOf(type));
  }

  /** An object of a class, of which only what all such objects share is known. */
  public static Value anyObjectOf(JavaClass type) {
    return new Value.Parameter("this", type.type(), type.declaration().at());
  }

  /** Runs what a trace has left for later, without its effects, and keeps the trace. */
  void finish(Machine machine, JavaClass type, @Nullable JavaMethod method) {
    Flow.Path end = machine.flow().here();
    machine.flow().resume(end);
    machine.closures().runUncalled();
    machine.flow().resume(end);
    List<Event> events = machine.events().all();
    if (!events.isEmpty()) {
      String name = type.simpleName() + "." + (method == null ? "<init>" : method.name());
      Span at = (method == null ? type.declaration() : method.declaration()).at();
      runs.add(new Run(type, method, new Trace(name, at, events), machine.steps()));
    }
  }
}
