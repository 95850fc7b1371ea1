package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.TypeName;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One running method or lambda. */
final class Frame {
  /** A local variable, and through {@code outer} all that were declared before it. */
  record Scope(String name, JavaType type, Cell cell, @Nullable Scope outer) {}

  /** A loop, switch or labelled statement, with the paths that jump to its end or its next pass. */
  record Target(
      Sort sort,
      String label,
      List<Flow.Path> breaks,
      List<Flow.Path> continues,
      @Nullable Target outer) {}

  /** The statements that a jump can leave. */
  enum Sort {
    LOOP,
    SWITCH,
    LABELED
  }

  final JavaClass type;
  final @Nullable JavaMethod method;

  /** The object, or in static code the class. */
  final Value self;

  final List<Flow.Path> returns = new ArrayList<>();
  @Nullable Scope scope;
  @Nullable Target target;

  /** The innermost loop, which a catch in it may turn into a retry. */
  @Nullable Stmt loop;

  /** How many statements had been sent when it began. */
  int sentBefore;

  Frame(JavaClass type, @Nullable JavaMethod method, Value self, @Nullable Scope scope) {
    this.type = type;
    this.method = method;
    this.self = self;
    this.scope = scope;
  }

  /** A frame that sees what this one sees now. */
  Frame snapshot() {
    return new Frame(type, method, self, scope);
  }

  Span at() {
    return (method == null ? type.declaration() : method.declaration()).at();
  }

  JavaType resolve(TypeName name) {
    return method == null ? type.resolve(name) : method.resolve(name);
  }

  void declare(String name, JavaType declared, Cell cell) {
    scope = new Scope(name, declared, cell, scope);
  }

  @Nullable Scope variable(String name) {
    Scope found = scope;
    while (found != null && !found.name().equals(name)) {
      found = found.outer();
    }
    return found;
  }

  Target enter(Sort sort, String label) {
    target = new Target(sort, label, new ArrayList<>(), new ArrayList<>(), target);
    return target;
  }

  /** The lists in which a jump from here may set its path aside. */
  List<List<Flow.Path>> jumps() {
    List<List<Flow.Path>> all = new ArrayList<>(List.of(returns));
    for (Target each = target; each != null; each = each.outer()) {
      all.addAll(List.of(each.breaks(), each.continues()));
    }
    return all;
  }

  /** The innermost enclosing statement that passes a test. */
  Optional<Target> target(Predicate<Target> test) {
    Target found = target;
    while (found != null && !test.test(found)) {
      found = found.outer();
    }
    return Optional.ofNullable(found);
  }
}
