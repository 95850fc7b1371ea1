package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Overloads;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Joins;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the bodies of the project's methods and lambdas, to a bounded depth. */
final class Methods {
  /** How many calls may be under way at once. */
  static final int MAX_DEPTH = 24;

  private final Machine machine;
  private final Deque<Span> lambdas = new ArrayDeque<>();

  Methods(Machine machine) {
    this.machine = machine;
  }

  @Nullable JavaMethod pick(List<JavaMethod> candidates, List<Argument> arguments) {
    if (candidates.isEmpty()) {
      return null;
    }
    return Overloads.pick(candidates, typesOf(arguments), machine.frame().type);
  }

  /** Whether a call may as well mean another of some overloads. */
  boolean isAmbiguous(JavaMethod picked, List<JavaMethod> candidates, Invocation call) {
    return candidates.size() > 1
        && Overloads.hasRival(picked, candidates, typesOf(call.arguments()), machine.frame().type);
  }

  private static List<JavaType> typesOf(List<Argument> arguments) {
    List<JavaType> types = new ArrayList<>(arguments.size());
    for (Argument argument : arguments) {
      types.add(argument.value().type());
    }
    return types;
  }

  /** Runs a method as the first of its trace, with parameters for arguments. */
  Value runAlone(JavaMethod method) {
    List<Argument> arguments = new ArrayList<>();
    for (int i = 0; i < method.arity(); i++) {
      Declaration.Variable parameter = method.declaration().parameters().get(i);
      Value value = parameter(method, parameter, method.parameterTypes().get(i));
      arguments.add(
          new Argument(
              machine.orNull(parameter, value, parameter.at()), parameter.at(), parameter.name()));
    }
    Value self = machine.frame().self;
    if (method.hasBody()) {
      return enter(method, self, arguments);
    }
    Invocation call =
        new Invocation(
            machine, self, method.name(), arguments, Invocation.Site.of(method.declaration().at()));
    Value value = inFramework(call, machine.frame().type, method);
    return value != null ? value : machine.flow().nothing();
  }

  /** Evaluates a method that a framework implements; null if none does. */
  @Nullable Value inFramework(Invocation call, JavaClass type, @Nullable JavaMethod declared) {
    int first = machine.events().count();
    for (Framework framework : machine.world().library().frameworks()) {
      Value value = framework.call(call, type, declared);
      if (value != null) {
        Optional.ofNullable(declared)
            .flatMap(method -> machine.world().experience(method).retriedBy)
            .ifPresent(cause ->
                machine
                    .events()
                    .retry(
                        machine.events().executions(first, machine.events().count())::contains,
                        cause));
        return value;
      }
    }
    return null;
  }

  /** A constructor's settings are the ones that the methods read from the field of that name. */
  private Value parameter(JavaMethod method, Declaration.Variable parameter, JavaType type) {
    JavaField field = method.initializes() ? method.scope().field(parameter.name()) : null;
    boolean isSetting =
        field != null
            && field.type().equals(type)
            && !type.equals(JavaType.STRING)
            && !type.involvesCassandra();
    return isSetting
        ? new Value.Property(machine.frame().self, parameter.name(), type)
        : new Value.Parameter(parameter.name(), type, parameter.at());
  }

  /** Follows a call, unless it is too deep, recursive, or past the trace's budget. */
  Value run(JavaMethod method, Invocation call) {
    JavaType result = method.resultIn(call.self().type());
    List<Span> path = machine.events().calls();
    if (path.contains(call.at())) {
      return machine.unknown(result, call.at());
    }
    if (path.size() >= MAX_DEPTH || machine.isExhausted()) {
      machine.world().experience(method).wasCutOff = true;
      return machine.escapes().unread(call, result);
    }
    machine.world().experience(method).wasFollowed = true;
    Value self =
        method.is(Declaration.Modifier.STATIC) ? new TypeValue(method.scope().type()) : call.self();
    Value value = machine.events().calling(call, () -> enter(method, self, packed(method, call)));
    if (self instanceof Ref object) {
      if (!method.initializes()) {
        machine.closures().met(object);
      }
      object.fluent |= Joins.identical(value, object);
      value = object.fluent ? builtBy(object, method, value) : value;
    }
    return Operators.convert(value, result, call.at());
  }

  /** The text that a project's own builder makes is written where its chain is. */
  private Value builtBy(Ref builder, JavaMethod method, Value value) {
    return builder.birth != null
            && machine.heap().content(value) instanceof Text text
            && Objects.requireNonNull(method.declaration().body()).at().contains(text.origin())
        ? machine.heap().update(value, text.withOrigin(builder.birth), builder.birth)
        : value;
  }

  private List<Argument> packed(JavaMethod method, Invocation call) {
    int last = method.arity() - 1;
    if (!method.declaration().variadic()
        || (call.count() == method.arity() && call.argument(last).type().isArray())) {
      return call.arguments();
    }
    List<Argument> arguments = new ArrayList<>(call.arguments().subList(0, last));
    List<Argument> rest = call.arguments().subList(last, call.count());
    arguments.add(
        new Argument(machine.heap().array(method.parameterTypes().get(last), rest), call.own()));
    return arguments;
  }

  private Value enter(JavaMethod method, Value self, List<Argument> arguments) {
    Frame.Scope captured =
        self instanceof Ref object && object.enclosing != null ? object.enclosing.scope : null;
    Frame frame =
        new Frame(
            method.scope(),
            method,
            self,
            method.scope().simpleName().isEmpty() || isLocal(method.scope()) ? captured : null);
    Stmt.Block body = Objects.requireNonNull(method.declaration().body()).block();
    Experience experience = machine.world().experience(method);
    int steps = machine.steps();
    Value result =
        within(
            frame,
            () -> {
              for (int i = 0; i < method.arity(); i++) {
                Argument given = arguments.get(i);
                String name = method.declaration().parameters().get(i).name();
                machine
                    .names()
                    .declare(name, method.parameterTypes().get(i), given.value(), given.at());
              }
              if (method.name().equals(Declaration.Method.CONSTRUCTOR)) {
                machine.creation().begin(body);
              }
              return machine
                  .events()
                  .retrying(experience.retriedBy, () -> completeOrStub(method, body));
            });
    experience.cost = Math.max(experience.cost, machine.steps() - steps);
    return result;
  }

  private static boolean isLocal(JavaClass type) {
    return type.outer() != null && type.equals(type.outer().local(type.simpleName()));
  }

  Value run(Expr.Lambda lambda, Frame enclosing, List<Value> arguments) {
    if (lambdas.size() >= MAX_DEPTH
        || Collections.frequency(lambdas, lambda.at()) > 1
        || machine.isExhausted()) {
      return machine.unknown(JavaType.UNKNOWN, lambda.at());
    }
    lambdas.push(lambda.at());
    Value result =
        within(
            enclosing.snapshot(),
            () -> {
              for (int i = 0; i < lambda.parameters().size(); i++) {
                Declaration.Variable parameter = lambda.parameters().get(i);
                JavaType type = machine.frame().resolve(parameter.type());
                Value value =
                    i < arguments.size()
                        ? arguments.get(i)
                        : new Value.Parameter(parameter.name(), type, parameter.at());
                machine.names().declare(parameter.name(), type, value, parameter.at());
              }
              return complete(lambda.body());
            });
    lambdas.pop();
    return result;
  }

  Value within(Frame frame, Supplier<Value> action) {
    frame.sentBefore = machine.events().sent();
    return machine.in(frame, action);
  }

  /** A method that always throws, and can be overridden, may be a stub: its caller may go on. */
  private Value completeOrStub(JavaMethod method, Stmt body) {
    Flow.Path start = machine.flow().here();
    Value value = complete(body);
    if (machine.flow().isAlive() || method.is(Declaration.Modifier.PRIVATE)) {
      return value;
    }
    Span at = method.declaration().at();
    machine.flow().resume(start);
    machine.flow().assume(machine.unknown(JavaType.BOOLEAN, at), true, at);
    return machine.unknown(JavaType.UNKNOWN, at);
  }

  private Value complete(Stmt body) {
    List<Flow.Path> returns = machine.frame().returns;
    machine.flow().leave(returns, machine.statements().complete(body));
    return machine.flow().join(returns);
  }
}
