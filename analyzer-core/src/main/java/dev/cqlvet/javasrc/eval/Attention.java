package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Joins;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which code is worth reading. Most of a project has nothing to do with Cassandra, and what
 * is not read only makes values unknown. Sizes are in characters, and a step is one expression.
 */
final class Attention {
  /** A file that is parsed just for the types of its getters, or for a value that it may make. */
  private static final int SMALL_FILE = 6000;

  /** A method that is followed just for its value. One that makes text may be of any size. */
  private static final int SHORT_METHOD = 700;

  /** A method that is always followed on a known object, since a test may hang on its value. */
  private static final int GETTER = 80;

  /** An entity's method that is followed, since it may change or compute what is stored. */
  private static final int ENTITY_METHOD = 300;

  /** How many other files a method that is followed for its value may lead through. */
  private static final int MAX_DETOUR = 2;

  /** The steps after which a trace no longer follows calls just to see what they send. */
  private static final int LONG_TRACE = 1200;

  /** The statements after which a very long trace takes wrappers on trust, too. */
  private static final int BUSY_TRACE = 400;

  /** The steps after which a method is left to its own trace. */
  private static final int LONG_CALL = 500;

  /** The steps after which a method that has had nothing to show is not followed again. */
  private static final int DULL_CALL = 120;

  private final Machine machine;
  private int detour;

  Attention(Machine machine) {
    this.machine = machine;
  }

  /** Whether the class of a call's receiver, or of a new object, is worth a parse. */
  boolean reads(JavaType type, Invocation call) {
    Unit here = machine.frame().type.unit();
    Unit unit = machine.world().codebase().unitOf(type, here);
    if (unit == null
        || unit.equals(here)
        || relevance().isGateway(unit)
        || isHandedPrecious(call)) {
      return true;
    }
    boolean isAccess =
        call.isStatic()
            || call.count() == 0
            || call.name().startsWith("set")
            || isLoaded(call.self());
    return relevance().isCore(here)
        ? isAccess || unit.size() <= SMALL_FILE || unit.mayWriteQueries()
        : isAccess && unit.size() <= SMALL_FILE && detour < MAX_DETOUR && !isLong();
  }

  /** Whether a constructor is worth running. An exception's never is. */
  boolean constructs(JavaClass type, Invocation call) {
    if (type.simpleName().endsWith("Exception")) {
      return false;
    }
    JavaMethod constructor =
        machine.methods().pick(type.methods(Declaration.Method.CONSTRUCTOR), call.arguments());
    if (constructor == null || isHandedPrecious(call)) {
      return true;
    }
    return relevance().isCore(type.unit())
        ? machine.world().experience(constructor).cost < LONG_CALL || isHandedKnown(call)
        : sizeOf(constructor) <= 2 * SHORT_METHOD;
  }

  /** Runs a method if it leads to Cassandra or may make a value that does; else gives null. */
  @Nullable Value follow(JavaMethod method, JavaClass receiver, Invocation call) {
    if (Ref.isKnown(call.self()) && sizeOf(method) <= GETTER) {
      return machine.methods().run(method, call);
    }
    Experience experience = machine.world().experience(method);
    boolean isPrecious = isHandedPrecious(call);
    boolean leads =
        relevance().isCore(method.scope().unit())
            || relevance().isCore(receiver.unit())
            || relevance().isCaller(method);

    if (machine.events().sent() > BUSY_TRACE
        && machine.steps() > 4 * LONG_TRACE
        && !method.givesText()) {
      experience.wasCutOff = true;
      return null;
    }
    if (!isPrecious
        && !(leads ? mayAdd(method, call) : makesValue(method, call))
        && !buildsQuery(method)) {
      return null;
    }
    if (isPrecious && experience.isHarmless) {
      return call.computed(method.resultIn(call.self().type()));
    }
    int steps = machine.steps();
    int events = machine.events().count();
    List<Value> given = contents(call);
    int before = detour;
    detour = leads || isPrecious ? 0 : isElsewhere(method) ? detour + 1 : detour;
    Value value = machine.methods().run(method, call);
    detour = before;
    if (machine.steps() - steps > DULL_CALL
        && machine.events().count() == events
        && isBarren(call, given, value)) {
      experience.isHarmless |= isPrecious;
      experience.isDull |= !isPrecious;
    }
    return value;
  }

  private List<Value> contents(Invocation call) {
    return call.arguments().stream().map(it -> machine.heap().content(it.value())).toList();
  }

  /** Past a limit, only what may make a statement is followed: the rest has traces of its own. */
  private boolean mayAdd(JavaMethod method, Invocation call) {
    Experience experience = machine.world().experience(method);
    if (experience.isDull && !isHandedKnown(call)) {
      return false;
    }
    if (experience.isWrapper || (!isLong() && experience.cost < LONG_CALL)) {
      return true;
    }
    JavaType result = method.resultIn(call.self().type());
    boolean inCore = relevance().isCore(machine.frame().type.unit());
    return (!isElsewhere(method) && machine.events().calls().isEmpty())
        || (inCore && (isHandedKnown(call) || call.isStatic()))
        || (inCore && (method.givesText() || result.isArray()))
        || (result.involvesCassandra() && !isAnswer(result));
  }

  private static boolean isAnswer(JavaType type) {
    return type.simpleName().contains("Result");
  }

  /** Whether a method may make text, a number or an object out of what is known. */
  private boolean makesValue(JavaMethod method, Invocation call) {
    JavaType result = method.resultIn(JavaType.UNKNOWN);
    boolean inCore = relevance().isCore(machine.frame().type.unit());
    boolean makesText = method.givesText() && (inCore || !isElsewhere(method));
    if ((sizeOf(method) > SHORT_METHOD && !makesText)
        || machine.world().experience(method).isDull
        || (isElsewhere(method) && !inCore && (detour >= MAX_DETOUR || isLong()))) {
      return false;
    }
    if (makesText && method.scope().unit().mayWriteQueries()) {
      return true;
    }
    if (!call.isStatic()) {
      return !Operators.isSymbolic(call.self())
          || !isElsewhere(method)
          || worksOnEntity(method, call.self());
    }
    return !result.name().equals("void")
        && (result.isNumber()
            || call.count() == 0
            || !isElsewhere(method)
            || call.arguments().stream().anyMatch(each -> !Operators.isSymbolic(each.value())));
  }

  /** Whether a method may put a query together, in an object that the project has for that. */
  private boolean buildsQuery(JavaMethod method) {
    return method.scope().unit().mayWriteQueries()
        && relevance().isCore(machine.frame().type.unit())
        && gathersText(machine.find(method.resultIn(JavaType.UNKNOWN)));
  }

  private static boolean gathersText(@Nullable JavaClass type) {
    return type != null
        && type.declaration().fields().stream()
            .anyMatch(it -> it.type().names("StringBuilder") || it.type().names("StringBuffer"));
  }

  /** The text that a passed-in object makes is best known by the name of its method. */
  private static boolean worksOnEntity(JavaMethod method, Value receiver) {
    boolean isPassedIn = receiver instanceof Value.Parameter || receiver instanceof Value.Element;
    return sizeOf(method) <= ENTITY_METHOD
        && (isLoaded(receiver) || (isPassedIn && !method.givesText()));
  }

  private static boolean isLoaded(Value receiver) {
    return Value.Result.behind(receiver).isPresent();
  }

  /** Whether a call has changed no object, and given nothing that a statement is made of. */
  private boolean isBarren(Invocation call, List<Value> before, Value value) {
    List<Value> after = contents(call);
    return !machine.heap().isFresh(call.self())
        && IntStream.range(0, after.size())
            .allMatch(i -> Joins.identical(before.get(i), after.get(i)) && isInert(after.get(i)))
        && !machine
            .heap()
            .freeze(value)
            .derivesFrom(part -> part instanceof Text || part instanceof Value.Opaque);
  }

  /** Another flag or function, or another change to a project's object, might have mattered. */
  private static boolean isInert(Value argument) {
    return !(argument instanceof Closure
        || argument instanceof Ref
        || Conditions.truth(argument).isPresent());
  }

  private boolean isHandedPrecious(Invocation call) {
    for (Argument argument : call.arguments()) {
      if (machine.escapes().isPrecious(Choice.alternativesOf(argument.value()).getLast().value())) {
        return true;
      }
    }
    return machine.heap().isFresh(call.self()) && machine.escapes().isPrecious(call.self());
  }

  private boolean isHandedKnown(Invocation call) {
    return machine.heap().isFresh(call.self())
        || call.arguments().stream()
            .map(Argument::value)
            .anyMatch(it ->
                it instanceof Text
                    || it instanceof Value.Named
                    || (it instanceof Ref object && mayBuild(object)));
  }

  /** Whether an object is a library's, a builder, or of a class that works with a driver. */
  private boolean mayBuild(Ref object) {
    JavaClass type = object.declaration();
    return type == null
        || object.fluent
        || gathersText(type)
        || (machine.heap().isFresh(object) && relevance().isCore(type.unit()));
  }

  private boolean isElsewhere(JavaMethod method) {
    return !method.scope().unit().equals(machine.frame().type.unit());
  }

  private boolean isLong() {
    return machine.steps() > LONG_TRACE;
  }

  private static int sizeOf(JavaMethod method) {
    Span body = Objects.requireNonNull(method.declaration().body()).at();
    return body.end() - body.start();
  }

  private Relevance relevance() {
    return machine.world().relevance();
  }
}
