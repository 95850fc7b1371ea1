package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call, with its receiver and arguments evaluated: what a library's handler is given. */
public final class Invocation {
  private final Machine machine;
  private final Value self;
  private final String name;
  private final List<Argument> arguments;
  private final Site site;

  /**
   * Where a call is written.
   *
   * @param at the whole expression, from the start of its chain
   * @param own from the method's name to the closing parenthesis
   * @param expression null where a library makes the call
   */
  record Site(Span at, Span own, Expr.@Nullable Call expression) {
    static Site of(Span at) {
      return new Site(at, at, null);
    }
  }

  Invocation(Machine machine, Value self, String name, List<Argument> arguments, Site site) {
    this.machine = machine;
    this.self = self;
    this.name = name;
    this.arguments = arguments;
    this.site = site;
  }

  /** The same call on another receiver. */
  public Invocation on(Value other) {
    return new Invocation(machine, other, name, arguments, site);
  }

  /** Another call at the same place. */
  public Invocation as(Value receiver, String method, List<Argument> given) {
    return new Invocation(machine, receiver, method, given, site);
  }

  /** The interpreter, for events, branches, loops and the project's objects. */
  public Machine machine() {
    return machine;
  }

  public String name() {
    return name;
  }

  Site site() {
    return site;
  }

  /** The whole expression, from the start of its chain. */
  public Span at() {
    return site.at();
  }

  /** From the method's name to the closing parenthesis. */
  public Span own() {
    return site.own();
  }

  public boolean isStatic() {
    return self instanceof TypeValue;
  }

  /** The receiver; a mutable object is still a reference, and so fit to be returned. */
  public Value self() {
    return self;
  }

  /** The receiver, or what it holds now if it is a mutable library object. Never a choice. */
  public Value receiver() {
    return machine.heap().content(self);
  }

  public int count() {
    return arguments.size();
  }

  public List<Argument> arguments() {
    return arguments;
  }

  /** An argument as it was passed; an unknown one past the last. */
  public Argument given(int index) {
    return index < count() ? arguments.get(index) : new Argument(unknown(JavaType.UNKNOWN), own());
  }

  /** An argument, or what it holds now if it is a mutable library object. It may be a choice. */
  public Value argument(int index) {
    return machine.heap().content(given(index).value());
  }

  /** An argument that is fit to be kept in a fact: it holds no reference and no box. */
  public Value frozen(int index) {
    return machine.heap().freeze(given(index).value());
  }

  /** An argument as Java's string conversion gives it. */
  public Text text(int index) {
    return machine.strings().of(given(index).value(), given(index).at());
  }

  /**
   * The arguments from an index on, as a variadic method sees them: a lone array or collection
   * stands for its members. Empty if those are not known exactly.
   */
  public Optional<List<Argument>> spread(int from) {
    List<Argument> rest = arguments.subList(Math.min(from, count()), count());
    if (rest.size() != 1 || !machine.iteration().isCollection(argument(from))) {
      return Optional.of(rest);
    }
    return argument(from) instanceof Items items && items.isExact()
        ? Optional.of(machine.heap().membersOf(given(from).value(), items, given(from).at()))
        : Optional.empty();
  }

  /** Changes a mutable receiver and gives it back; for any other receiver, gives the new value. */
  public Value update(Value content) {
    return machine.heap().update(self, content, own());
  }

  /** Says that a change to a collection is one to the receiver, and gives that collection. */
  public Value view(Value members) {
    return machine.heap().view(members, self);
  }

  /** A new mutable library object. */
  public Value allocate(Value content) {
    return machine.heap().allocate(content);
  }

  /** A value of which nothing is known, unlike any other. */
  public Value unknown(JavaType type) {
    return machine.unknown(type, at());
  }

  /** A value that is made from the receiver and the arguments in some way. */
  public Value computed(JavaType type) {
    List<Value> operands = new ArrayList<>(count() + 1);
    if (!isStatic()) {
      operands.add(machine.heap().freeze(self));
    }
    for (int i = 0; i < count(); i++) {
      operands.add(frozen(i));
    }
    return operands.isEmpty() ? unknown(type) : Weight.computed(name, operands, type, at());
  }

  public Value constant(Object value) {
    return new Value.Constant(value, own());
  }

  /** Calls the lambda, method reference or functional object at an index. */
  public Value apply(int index, Value... values) {
    return machine.closures().apply(given(index).value(), List.of(values), own());
  }

  /** The same, where the library drops what it returns. */
  public Value accept(int index, Value... values) {
    Value dropped = apply(index, values);
    if (given(index).value() instanceof Closure closure) {
      machine.discards().dropped(closure.resultAt());
    }
    return dropped;
  }

  /** Evaluates the call anew, as if it were written so. */
  public Value perform() {
    return machine.calls().invoke(this);
  }
}
