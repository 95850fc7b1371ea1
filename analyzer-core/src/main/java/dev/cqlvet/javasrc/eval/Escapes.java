package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.TypeName;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Buildable;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What is taken to happen to values that pass into code which is not read. */
public final class Escapes {
  private static final int MAX_DEPTH = 3;

  private final Machine machine;

  Escapes(Machine machine) {
    this.machine = machine;
  }

  /** Whether losing sight of a value would lose a fact: a statement, a result, a function. */
  boolean isPrecious(Value value) {
    Value content = machine.heap().content(value);
    if (content instanceof Ref object) {
      return object.enclosing != null || holdsStatement(object);
    }
    return content instanceof Closure
        || isStatement(content)
        || isAnswer(content instanceof Box box ? box.content() : content)
        || content.type().simpleName().equals("StringBuilder")
        || (value instanceof Ref && content instanceof Text);
  }

  boolean holdsStatement(Ref object) {
    for (Cell field : object.fields().values()) {
      if (isStatement(
          Choice.alternativesOf(machine.heap().content(field.value())).getLast().value())) {
        return true;
      }
    }
    return false;
  }

  /** An entity that a mapper has read is a value like any other. */
  private static boolean isAnswer(Value value) {
    return Value.Result.behind(value).isPresent()
        && (value.type().involvesCassandra() || value.type().equals(JavaType.BOOLEAN));
  }

  /** Says that a collection may have any further members. */
  void mayGrow(Value value, Span at) {
    if (machine.heap().isFresh(value) && machine.heap().content(value) instanceof Items items) {
      machine.heap().update(value, grown(items, at), at);
    }
  }

  private Items grown(Items items, Span at) {
    return machine.iteration().followedBy(items, machine.unknown(items.type(), at), at);
  }

  public static boolean isStatement(Value value) {
    return value instanceof Sendable || value instanceof Buildable;
  }

  /** Evaluates a call whose code is not read. Its value is made from all that it was given. */
  public Value unread(Invocation written, JavaType result) {
    Invocation call = withChainsOpened(written);
    if (call.count() == 0
        && !call.isStatic()
        && Operators.isSymbolic(call.self())
        && (result.isKnown() || !Accessors.propertyOf(call.name()).equals(call.name()))) {
      return machine
          .fields()
          .property(call.self(), Accessors.propertyOf(call.name()), result, call.at());
    }
    Value value = call.computed(result.orElse(askedFor(call)));
    List<Value> returned = new ArrayList<>();
    for (Argument argument : call.arguments()) {
      if (isCallback(argument.value())) {
        List<Value> given = List.of(Operators.retyped(value, JavaType.UNKNOWN));
        returned.add(machine.heap().freeze(callBack(argument.value(), given, call.own())));
      } else {
        handOn(argument.value(), call.at());
      }
    }
    if (!call.isStatic() && !(call.self() instanceof Ref object && object.declaration() != null)) {
      machine.events().use(call.self(), Event.ResultUse.Use.HANDED_ON, call.at());
    }
    if (call.self() instanceof Ref holder
        && holder.declaration() == null
        && machine.heap().isFresh(holder)) {
      machine.heap().forget(holder, call.at());
    }
    if (returned.isEmpty()) {
      return value;
    }
    returned.addFirst(value);
    return Weight.computed(call.name(), returned, value.type(), call.at());
  }

  /** A container that is asked for a driver's class gives an object of it. */
  private static JavaType askedFor(Invocation call) {
    return call.name().startsWith("get")
            && call.count() > 0
            && call.argument(call.count() - 1) instanceof ClassLiteral(JavaType type)
            && type.involvesCassandra()
        ? type
        : JavaType.UNKNOWN;
  }

  /** Whether a value is a function, or an object of an anonymous class. */
  public static boolean isCallback(Value value) {
    return value instanceof Closure
        || (value instanceof Ref object
            && object.declaration() != null
            && object.declaration().simpleName().isEmpty());
  }

  /** Runs a function, or each method of an anonymous class, as unread code may. */
  public Value callBack(Value function, List<Value> arguments, Span at) {
    if (function instanceof Ref object && object.declaration() != null) {
      machine.closures().met(object);
      for (JavaMethod method : object.declaration().methods()) {
        if (method.hasBody() && !method.initializes() && !method.is(Declaration.Modifier.PRIVATE)) {
          handOn(machine.maybe(at, () -> callBack(object, method, arguments, at)), at);
        }
      }
      return machine.unknown(JavaType.UNKNOWN, at);
    }
    Value result = machine.maybe(at, () -> machine.closures().apply(function, arguments, at));
    handOn(result, at);
    return result;
  }

  private Value callBack(Ref object, JavaMethod method, List<Value> offered, Span at) {
    List<Argument> arguments = new ArrayList<>();
    for (JavaType type : method.parameterTypes()) {
      boolean fits =
          arguments.size() < offered.size()
              && !type.simpleName().equals("Throwable")
              && !type.name().endsWith("Exception");
      arguments.add(
          new Argument(fits ? offered.get(arguments.size()) : machine.unknown(type, at), at));
    }
    Invocation.Site site = Invocation.Site.of(method.declaration().at());
    return machine
        .methods()
        .run(method, new Invocation(machine, object, method.name(), arguments, site));
  }

  /** Gives a value to unread code, which may run it, test it or change it. */
  public void handOn(Value value, Span at) {
    machine.events().use(value, Event.ResultUse.Use.HANDED_ON, at);
    release(value, at);
    if (value instanceof Ref holder
        && holder.declaration() == null
        && machine.heap().isFresh(holder)) {
      machine
          .heap()
          .write(
              holder.content(), Choices.map(holder.content().value(), each -> changed(each, at)));
    }
  }

  /**
   * Gives a value to a method's unknown callers. From a {@code Mono<?>} they learn only of its end.
   */
  void returned(Value value, JavaMethod method) {
    Span at = method.declaration().at();
    boolean isHidden = method.declaration().result().arguments().contains(TypeName.INFERRED);
    if (machine.flow().isAlive()) {
      machine
          .events()
          .use(value, isHidden ? Event.ResultUse.Use.HANDED_ON : Event.ResultUse.Use.RETURNED, at);
      release(value, at);
    }
  }

  /** Gives the chains in an object that a static field keeps to whoever will read it. */
  void kept(Value value, Span at) {
    if (value instanceof Ref object && object.declaration() != null) {
      reach(
          value,
          0,
          it -> {
            if (it instanceof Buildable chain) {
              declare(chain, at);
            }
          });
    }
  }

  /** Code that is given a builder may go on building, unless its name says that it sends. */
  private Invocation withChainsOpened(Invocation call) {
    List<Argument> arguments = new ArrayList<>(call.arguments());
    for (int i = 0; i < call.count(); i++) {
      if (call.argument(i) instanceof Buildable chain
          && !call.name().startsWith("exec")
          && !call.name().startsWith("prepare")) {
        Value opened = chain.opened(Text.of(call.unknown(JavaType.UNKNOWN), call.own()));
        Argument given = call.given(i);
        arguments.set(
            i,
            new Argument(
                machine.heap().update(given.value(), opened, call.own()),
                given.at(),
                given.label()));
      }
    }
    return call.as(call.self(), call.name(), arguments);
  }

  /** Notes the prepared statements that are put in a field or a collection. */
  public void stored(Value value) {
    if (value instanceof Value.Opaque || value instanceof Choice || value instanceof Items) {
      reach(
          value,
          1,
          it -> {
            if (it instanceof Sendable held && held.statement().form() == Statement.Form.PREPARED) {
              machine.world().observations().kept(held.statement());
            }
          });
    }
  }

  private Value changed(Value content, Span at) {
    if (content instanceof Sendable held) {
      return held.with(held.statement().exposed());
    }
    if (content instanceof Buildable chain) {
      return chain.changed(Text.of(machine.unknown(JavaType.UNKNOWN, at), at));
    }
    if (content instanceof Text text) {
      return text.plus(Text.of(machine.unknown(JavaType.STRING, at), at));
    }
    if (!(content instanceof Items items)) {
      return content;
    }
    // Code that is handed an empty collection is there to fill it. An array cannot grow.
    return items.items().isEmpty()
        ? machine.unknown(items.type(), at)
        : items.type().isArray() ? items : grown(items, at);
  }

  private void release(Value value, Span at) {
    reach(
        value,
        0,
        it -> {
          if (it instanceof Sendable sendable) {
            machine.events().sendUnseen(sendable.statement(), at);
          } else if (it instanceof Buildable chain) {
            declare(chain, at);
            chain.statement().ifPresent(statement -> machine.events().sendUnseen(statement, at));
          }
        });
  }

  private void declare(Buildable chain, Span at) {
    chain.statement().ifPresent(statement -> machine.events().declare(statement.exposed(), at));
  }

  /** Visits the statements and the chains that a value is or holds. */
  private void reach(Value value, int depth, Consumer<Value> visitor) {
    Value content = value instanceof Choice ? value : machine.heap().content(value);
    if (isStatement(content)) {
      visitor.accept(content);
    } else if (depth < MAX_DEPTH && content instanceof Ref object) {
      if (machine.heap().isFresh(object)) {
        List.copyOf(object.fields().values())
            .forEach(cell -> reach(cell.value(), depth + 1, visitor));
      }
    } else if (depth < MAX_DEPTH
        && (content instanceof Items
            || content instanceof Choice
            || content instanceof Value.Opaque)) {
      content.parts().forEach(part -> reach(part, depth + 1, visitor));
    }
  }
}
