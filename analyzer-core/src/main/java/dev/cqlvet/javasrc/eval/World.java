package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.Codebase;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What all traces of one scan share: the project, the library table, and what was found so far. */
public final class World {
  private final Codebase codebase;
  private final Library library;
  private final Relevance relevance = new Relevance();
  private final SharedState shared = new SharedState(this);
  private final Traces traces = new Traces(this);
  private final Observations observations = new Observations();
  private final Map<JavaMethod, Experience> experience = new HashMap<>();

  private final Set<Span> idleFunctions = new HashSet<>();
  private final Instances instances = new Instances();
  private final HandedStatements handed = new HandedStatements();
  private int ids;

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

  public Traces traces() {
    return traces;
  }

  public Observations observations() {
    return observations;
  }

  Instances instances() {
    return instances;
  }

  HandedStatements handed() {
    return handed;
  }

  SharedState shared() {
    return shared;
  }

  public Experience experience(JavaMethod method) {
    return experience.computeIfAbsent(method, Experience::new);
  }

  /** The lambdas that nothing called, and that did nothing with Cassandra when they were run. */
  Set<Span> idleFunctions() {
    return idleFunctions;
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

  /** An object of a class, of which only what all such objects share is known. */
  public static Value anyObjectOf(JavaClass type) {
    return new Value.Parameter("this", type.type(), type.declaration().at());
  }
}
