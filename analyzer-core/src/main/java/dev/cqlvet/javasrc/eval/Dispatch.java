package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Weight;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the project's method that a call runs, and decides whether it is worth following. */
final class Dispatch {
  private static final int MAX_IMPLEMENTATIONS = 4;

  private final Machine machine;

  Dispatch(Machine machine) {
    this.machine = machine;
  }

  /** Evaluates {@code super.method(…)}. */
  Value inherited(Invocation call) {
    List<JavaClass> lineage = machine.frame().type.lineage();
    JavaMethod method = lineage.size() < 2 ? null : pick(lineage.get(1), call);
    Value value =
        method == null || !method.hasBody()
            ? inLibrary(call, machine.frame().type, null)
            : machine.methods().run(method, call);
    return value != null ? value : machine.escapes().unread(call, JavaType.UNKNOWN);
  }

  /** Evaluates a call on one of the project's types; null if the type has no such method. */
  @Nullable Value call(Invocation call, JavaClass type) {
    JavaMethod method = pickVisible(type, call);
    boolean symbolic = Operators.isSymbolic(call.self());
    machine.world().observations().used(type);
    if (symbolic && type.isAbstract() && (method == null || !isOwnCall(call, method))) {
      List<JavaClass> known = machine.world().relevance().implementationsOf(type);
      if (known.isEmpty() && method != null && !method.hasBody()) {
        known = soleWriterOfQueries(type, method);
      }
      if (!known.isEmpty() && known.size() <= MAX_IMPLEMENTATIONS) {
        return onAny(call, known);
      }
    }
    if (method == null || !method.hasBody()) {
      Value value = method == null ? Accessors.generated(call, type) : null;
      value = value != null ? value : inLibrary(call, type, method);
      return value != null || method == null ? value : skip(call, method);
    }
    JavaField field = symbolic ? Accessors.fieldOf(type, call.name(), call.count()) : null;
    if (field != null && isPlainAccessor(method, field)) {
      return Accessors.access(call, field);
    }
    boolean isGuess = machine.methods().isAmbiguous(method, type.methods(call.name()), call);
    Value value = isGuess ? null : machine.attention().follow(method, type, call);
    return value != null && !(symbolic && isBlank(value, method, type))
        ? value
        : skip(call, method);
  }

  /** Of several classes that give a text, all but one may be meant for other databases. */
  private List<JavaClass> soleWriterOfQueries(JavaClass type, JavaMethod method) {
    List<Unit> heirs = machine.world().codebase().mayInherit(type);
    if (heirs.size() != 1 || !heirs.getFirst().mayWriteQueries() || !method.givesText()) {
      return List.of();
    }
    List<JavaClass> found =
        heirs.getFirst().classes().stream()
            .filter(it -> !it.equals(type) && it.lineage().contains(type))
            .toList();
    return found.size() == 1 && !found.getFirst().isAbstract() ? found : List.of();
  }

  /** A base class may be meant only for its subclasses, though it is not abstract. */
  private boolean isBlank(Value value, JavaMethod method, JavaClass type) {
    return value instanceof Text text
        && text.length() == 0
        && machine.world().relevance().implementationsOf(type).stream()
            .anyMatch(it -> !it.methods(method.name()).contains(method));
  }

  /** A private method of the running class cannot be overridden. */
  private @Nullable JavaMethod pickVisible(JavaClass type, Invocation call) {
    JavaClass running = machine.frame().type;
    if (!running.equals(type) && type.lineage().contains(running)) {
      JavaMethod own = pick(running, call);
      if (own != null && own.is(Declaration.Modifier.PRIVATE)) {
        return own;
      }
    }
    return pick(type, call);
  }

  private boolean isOwnCall(Invocation call, JavaMethod method) {
    return method.hasBody() && call.self().equals(machine.frame().self);
  }

  private @Nullable JavaMethod pick(JavaClass type, Invocation call) {
    return machine.methods().pick(type.methods(call.name()), call.arguments());
  }

  private Value onAny(Invocation call, List<JavaClass> implementations) {
    Flow flow = machine.flow();
    Flow.Path start = flow.here();
    List<Flow.Path> ends = new ArrayList<>();
    List<Guard> passedOver = new ArrayList<>();
    for (JavaClass type : implementations) {
      Value test = Guard.isOfClass(Weight.light(call.self()), type.name(), call.at());
      flow.resume(start);
      if (implementations.size() == 1
          || (flow.assume(passedOver) && flow.assume(test, true, call.at()))) {
        Invocation exact = call.on(Operators.retyped(call.self(), type.type()));
        Value value = call(exact, type);
        flow.leave(ends, value != null ? value : machine.escapes().unread(exact, JavaType.UNKNOWN));
      }
      passedOver.add(new Guard(test, false, call.at()));
    }
    return flow.join(ends.isEmpty() ? List.of(start) : ends);
  }

  /** A method that a framework implements, or that the type inherits from a library. */
  private @Nullable Value inLibrary(
      Invocation call, JavaClass type, @Nullable JavaMethod declared) {
    Library library = machine.world().library();
    Value implemented = machine.methods().inFramework(call, type, declared);
    if (implemented != null) {
      return implemented;
    }
    for (JavaType supertype : type.supertypesOf(call.self().type())) {
      Library.Family family = library.familyOf(supertype);
      if (family != null && (declared == null || supertype.involvesCassandra())) {
        Value self = call.self() instanceof Ref ? machine.heap().freeze(call.self()) : call.self();
        Value value = family.handle(call.on(Operators.retyped(self, supertype)));
        if (value != null) {
          return value;
        }
      }
    }
    return null;
  }

  private static boolean isPlainAccessor(JavaMethod method, JavaField field) {
    JavaType type =
        method.arity() == 0
            ? method.resultIn(JavaType.UNKNOWN)
            : method.parameterTypes().getFirst();
    return type.name().equals(field.type().name())
        && !type.involvesCassandra()
        && (method.arity() == 0 || method.name().startsWith("set"));
  }

  private Value skip(Invocation call, JavaMethod method) {
    JavaType result = method.resultIn(call.self().type());
    if (result.name().equals("void")) {
      call.arguments().forEach(each -> machine.escapes().mayGrow(each.value(), call.at()));
    }
    Value value = machine.world().library().anyReceiver().handle(call);
    return value != null
        ? Operators.convert(value, result, call.at())
        : machine.orNull(method.declaration(), machine.escapes().unread(call, result), call.at());
  }
}
