package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes and calls functions. */
public final class Closures {
  private final Machine machine;
  private final List<Closure> made = new ArrayList<>();
  private final Map<Ref, Closure> callbacks = new HashMap<>();

  private int applications;

  Closures(Machine machine) {
    this.machine = machine;
  }

  /** A function that a library makes of others, which are run in any case. */
  public Value composed(Closure.Code code, Span at) {
    return new Closure(code, at);
  }

  /** A function that is run at the end of the trace if nothing has called it. */
  public Value of(Closure.Code code, Span resultAt) {
    made.add(new Closure(code, resultAt));
    return made.getLast();
  }

  /** Notes that nothing will call a function any more. */
  public void dismiss(Value function) {
    made.remove(function);
  }

  /** Notes an object of an anonymous class, whose methods someone will call. */
  void expect(Ref object, Span at) {
    of((on, _, _) -> on.escapes().callBack(object, List.of(), at), at);
    callbacks.put(object, made.getLast());
  }

  /** Notes that a method of an object has been called. */
  void met(Ref object) {
    Closure pending = callbacks.remove(object);
    if (pending != null) {
      made.remove(pending);
    }
  }

  Value lambda(Expr.Lambda lambda) {
    Frame enclosing = machine.frame().snapshot();
    Span result =
        lambda.body() instanceof Stmt.Return exit && exit.value() != null
            ? exit.value().at()
            : lambda.at();
    return of((on, arguments, _) -> on.methods().run(lambda, enclosing, arguments), result);
  }

  Value reference(Expr.MethodReference reference) {
    Value owner = machine.expressions().evaluate(reference.owner());
    Frame enclosing = machine.frame().snapshot();
    return of(
        (on, arguments, _) ->
            on.methods().within(enclosing, () -> call(on, reference, owner, arguments)),
        reference.at());
  }

  private static Value call(
      Machine machine, Expr.MethodReference reference, Value owner, List<Value> values) {
    Span at = reference.at();
    List<Argument> arguments = new ArrayList<>();
    for (Value value : values) {
      arguments.add(new Argument(value, at));
    }
    Value receiver = owner;
    if (owner instanceof TypeValue(JavaType type)) {
      if (reference.name().equals("new")) {
        return machine.creation().create(type, arguments, at);
      }
      if (!values.isEmpty() && !isStatic(machine, type, reference.name(), values.getFirst())) {
        receiver = Operators.convert(arguments.removeFirst().value(), type, at);
      }
    }
    return new Invocation(machine, receiver, reference.name(), arguments, Invocation.Site.of(at))
        .perform();
  }

  /**
   * Whether {@code Type::name} takes its first argument as an argument, and not as the receiver.
   */
  private static boolean isStatic(Machine machine, JavaType type, String name, Value first) {
    JavaClass known = machine.find(type);
    if (known != null) {
      return known.methods(name).stream().anyMatch(each -> each.is(Declaration.Modifier.STATIC));
    }

    JavaType given = first.type();
    if (type.simpleName().equals("Object") || type.simpleName().equals("Enum")) {
      return false;
    }
    return isFactory(name, type) && !given.unboxed().name().equals(type.unboxed().name());
  }

  /** No class path tells which methods of a library are static, but their names do. */
  private static boolean isFactory(String name, JavaType type) {
    return name.startsWith("of")
        || name.startsWith("from")
        || name.startsWith("parse")
        || name.startsWith("just")
        || name.equals("valueOf")
        || name.equals("newInstance")
        || type.simpleName().endsWith("s")
        || type.simpleName().equals("Math")
        || type.simpleName().equals("QueryBuilder");
  }

  /** Calls a function, whatever is known of it. */
  public Value apply(Value function, List<Value> arguments, Span at) {
    return machine
        .flow()
        .each(Choices.withoutNull(function), each -> applyOne(each, arguments, at));
  }

  /** Calls a function of which only the type is known. */
  public Value applyUnknown(Invocation call) {
    applications++;
    List<JavaType> types = call.self().type().arguments();
    return machine.escapes().unread(call, types.isEmpty() ? JavaType.UNKNOWN : types.getLast());
  }

  private Value applyOne(Value function, List<Value> arguments, Span at) {
    applications++;
    if (function instanceof Closure closure) {
      return closure.call(machine, arguments, at);
    }
    List<Argument> given = new ArrayList<>();
    for (Value argument : arguments) {
      given.add(new Argument(argument, at));
    }
    String method = "apply";
    if (function instanceof Ref object && object.declaration() != null) {
      method = firstCallable(object.declaration(), arguments.size());
    }
    return new Invocation(machine, function, method, given, Invocation.Site.of(at)).perform();
  }

  private static String firstCallable(JavaClass type, int arity) {
    return type.methods().stream()
        .filter(each -> each.arity() == arity && !each.initializes())
        .filter(each -> !each.is(Declaration.Modifier.PRIVATE))
        .map(JavaMethod::name)
        .findFirst()
        .orElse("apply");
  }

  /**
   * Runs the functions that were stored or returned, since someone will. The outermost go first.
   */
  void runUncalled() {
    Set<Span> idle = machine.world().idleFunctions();
    while (!made.isEmpty()) {
      Closure closure = made.removeLast();
      if (!closure.wasCalled() && machine.flow().isAlive() && !idle.contains(closure.resultAt())) {
        int events = machine.events().count();
        int applied = applications;
        machine.escapes().callBack(closure, List.of(), closure.resultAt());
        // One that calls another function may do more when it is made of a different one.
        if (machine.events().count() == events && applications <= applied + 1) {
          idle.add(closure.resultAt());
        }
      }
    }
  }
}
