package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.Span;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides which code is worth reading. Most of a project has nothing to do with Cassandra, and what
 * is not read only makes values unknown.
 */
final class Attention {
  /** The characters of a method that is followed just for its value. */
  private static final int SHORT_METHOD = 1500;

  /** The bytes of a file that is parsed just for the types of its getters. */
  private static final int SMALL_FILE = 6000;

  /** How many steps a trace spends in other code before it follows only what leads to Cassandra. */
  private static final int MAX_ASIDE = 3000;

  /** How many steps a method takes, with nothing to show, before it is not followed again. */
  private static final int DULL = 400;

  /** How many steps a trace takes before it stops following calls just to see what they send. */
  private static final int LONG_TRACE = 1200;

  private final Machine machine;
  private int aside;
  private boolean isAside;

  Attention(Machine machine) {
    this.machine = machine;
  }

  /** Whether the class of a call's receiver, or of a new object, is worth a parse. */
  boolean reads(JavaType type, Invocation call) {
    Relevance relevance = machine.world().relevance();
    Unit here = machine.frame().type.unit();
    Unit unit = machine.world().codebase().unitOf(type, here);
    if (unit == null || unit.equals(here) || relevance.isGateway(unit) || handsOverPrecious(call)) {
      return true;
    }
    boolean makesValue = call.isStatic() || call.count() == 0 || call.name().startsWith("set");
    return relevance.isCore(here)
        ? makesValue || unit.size() <= SMALL_FILE
        : aside < MAX_ASIDE && unit.size() <= SMALL_FILE;
  }

  /** Runs a method if it leads to Cassandra or may make a value that does; else gives null. */
  @Nullable Value follow(JavaMethod method, JavaClass receiver, Invocation call) {
    World world = machine.world();
    boolean isPrecious = handsOverPrecious(call);
    boolean leads =
        world.relevance().isCore(method.scope().unit())
            || world.relevance().isCore(receiver.unit())
            || world.relevance().isCaller(method);
    if (!isPrecious && !(leads ? mayAdd(method, call) : makesValue(method, call))) {
      return null;
    }
    int steps = machine.steps();
    int events = machine.events().count();
    boolean wasAside = isAside;
    isAside = !leads && !isPrecious;
    Value value = machine.methods().run(method, call);
    aside += isAside && !wasAside ? machine.steps() - steps : 0;
    isAside = wasAside;
    if (machine.steps() - steps > DULL
        && machine.events().count() == events
        && Operators.isSymbolic(call.self())
        && !isPrecious
        && !isUseful(value)) {
      world.dull().add(method);
    }
    return value;
  }

  /** A long trace goes on only into what may make a statement: the rest has traces of its own. */
  private boolean mayAdd(JavaMethod method, Invocation call) {
    if (machine.world().dull().contains(method)) {
      return false;
    }
    if (machine.steps() < LONG_TRACE || machine.heap().isFresh(call.self())) {
      return true;
    }
    JavaType result = method.resultIn(call.self().type());
    return call.at().file().equals(method.declaration().at().file())
            && machine.events().calls().isEmpty()
        || call.isStatic()
        || result.equals(JavaType.STRING)
        || result.isArray()
        || (Library.involvesCassandra(result) && !result.toString().contains("Result"))
        || (machine.world().relevance().isCore(machine.frame().type.unit())
            && call.arguments().stream().anyMatch(each -> each.value() instanceof Text));
  }

  private boolean isUseful(Value value) {
    return machine
        .heap()
        .freeze(value)
        .derivesFrom(part -> part instanceof Text || part instanceof Value.Opaque);
  }

  private boolean handsOverPrecious(Invocation call) {
    for (Argument argument : call.arguments()) {
      if (machine.escapes().isPrecious(Choice.alternativesOf(argument.value()).getLast().value())) {
        return true;
      }
    }
    return machine.heap().isFresh(call.self()) && machine.escapes().isPrecious(call.self());
  }

  /** Whether a method may make text, a number or an object of what is known. */
  private boolean makesValue(JavaMethod method, Invocation call) {
    JavaType result = method.resultIn(JavaType.UNKNOWN);
    Span body = Objects.requireNonNull(method.declaration().body()).at();
    boolean inCore = machine.world().relevance().isCore(machine.frame().type.unit());
    if (aside >= MAX_ASIDE && !inCore) {
      return false;
    }
    if (body.end() - body.start() > SHORT_METHOD && !result.equals(JavaType.STRING)) {
      return false;
    }
    if (!call.isStatic()) {
      return !Operators.isSymbolic(call.self()) || body.file().equals(call.at().file());
    }
    return !result.name().equals("void")
        && (result.isNumber()
            || call.count() == 0
            || body.file().equals(call.at().file())
            || call.arguments().stream().anyMatch(each -> !Operators.isSymbolic(each.value())));
  }
}
