package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.project.Unit;
import dev.cqlvet.javasrc.project.Writers;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds in any object of its class, or a static field at any time: the join of what
 * its initializer, the constructors and its other writers put there. Each runs once, on demand.
 */
final class SharedState {
  private static final int MAX_CONSTRUCTORS = 4;

  /** What one method leaves in the fields of its object, and in the collections that they hold. */
  private record Effect(Map<String, Value> fields, Map<Cell, Value> contents) {}

  private record Member(JavaClass type, Object member) {}

  private final World world;
  private final Map<JavaField, Value> initializers = new HashMap<>();
  private final Map<JavaClass, Map<String, Value>> staticBlocks = new HashMap<>();
  private final Map<JavaClass, Map<String, Value>> constructed = new HashMap<>();
  private final Map<Member, Effect> effects = new HashMap<>();
  private final Map<Member, Optional<Value>> resolved = new HashMap<>();
  private final Map<JavaField, Ref> enumObjects = new HashMap<>();
  private final Set<Object> running = new HashSet<>();

  SharedState(World world) {
    this.world = world;
  }

  void initialize(JavaClass type) {
    for (JavaField field : type.fields()) {
      if (field.is(Declaration.Modifier.STATIC) && mayHoldStatement(field)) {
        initializer(field);
      }
    }
    staticBlocks(type);
    if (type.kind() == Declaration.Kind.CLASS) {
      constructed(type);
    }
  }

  private boolean mayHoldStatement(JavaField field) {
    JavaType type = field.type();
    Unit unit = world.codebase().unitOf(type, field.scope().unit());
    return !field.isEnumConstant()
        && (type.involvesCassandra() || (unit != null && unit.namesCassandra()));
  }

  /** The value of a field in objects of a class; empty if it may be anything. */
  Optional<Value> valueOf(JavaClass type, JavaField field) {
    Member key = new Member(type, field);
    Optional<Value> value = resolved.get(key);
    if (value == null) {
      value = resolve(type, field);
      if (isSettled(type, field)) {
        resolved.put(key, value);
      }
    }
    return value;
  }

  private boolean isSettled(JavaClass type, JavaField field) {
    return !running.contains(type) && !running.contains(field) && !running.contains(field.scope());
  }

  private Optional<Value> resolve(JavaClass type, JavaField field) {
    if (Writers.areUnseen(field)) {
      return Optional.empty();
    }
    List<Value> values = new ArrayList<>();
    initialValue(type, field).ifPresent(values::add);
    if (values.stream().anyMatch(it -> FieldValues.isChangeableText(it, field))
        && (Writers.existOutside(type, field) || Writers.useGetter(field))) {
      return Optional.empty();
    }
    if (!FieldValues.areWorthFinding(field)) {
      return FieldValues.known(values, field.type()).filter(_ -> Writers.of(type, field).isEmpty());
    }
    boolean isLookup = FieldValues.isLookup(field.type());
    List<JavaMethod> direct = Writers.of(type, field);
    List<JavaMethod> writers = isLookup ? Writers.withCallers(type, direct) : direct;
    boolean isSetLate = values.stream().allMatch(Value.Null.class::isInstance);
    for (JavaMethod writer : writers) {
      Effect effect = effect(type, writer);
      Optional.ofNullable(effect.fields().get(field.name())).ifPresent(values::add);
      if (!values.isEmpty() && values.getFirst() instanceof Ref holder) {
        Optional.ofNullable(effect.contents().get(holder.content()))
            .ifPresent(added ->
                holder.content().settle(FieldValues.union(holder.content().value(), added)));
      }
    }
    if (isLookup && !values.isEmpty() && writers.stream().anyMatch(running::contains)) {
      // Even an empty one, for the writer to fill.
      return Optional.of(values.getFirst());
    }
    Optional<Value> known = FieldValues.known(values, field.type());
    return isSetLate && !field.type().equals(JavaType.STRING)
        ? known.map(it -> orNull(it, field))
        : known;
  }

  /** Code tests such a field to see whether it has to set it. */
  private Value orNull(Value value, JavaField field) {
    Span at = field.declaration().at();
    Guard unset = new Guard(world.unknown(JavaType.BOOLEAN, at), true, at);
    return Choices.of(
        List.of(
            new Choice.Alternative(List.of(unset), new Value.Null(at)),
            new Choice.Alternative(List.of(), value)));
  }

  private Optional<Value> initialValue(JavaClass type, JavaField field) {
    if (!field.is(Declaration.Modifier.STATIC)) {
      boolean fixed = field.is(Declaration.Modifier.FINAL) && field.declaration().hasInitializer();
      boolean isService = world.codebase().unitOf(field.type(), type.unit()) != null;
      return fixed
              || world.relevance().isCore(type.unit())
              || (!isService && world.relevance().isGateway(type.unit()))
          ? Optional.ofNullable(constructed(type).get(field.name()))
          : Optional.empty();
    }
    Optional<Value> value = initializer(field);
    boolean inBlock =
        type.methods(Declaration.Method.INITIALIZER).stream()
            .anyMatch(it -> it.mentions(field.name()));
    boolean immutable =
        value.isPresent() && field.is(Declaration.Modifier.FINAL) && !(value.get() instanceof Ref);
    return inBlock && !immutable
        ? Optional.ofNullable(staticBlocks(type).get(field.name())).or(() -> value)
        : value;
  }

  private Optional<Value> initializer(JavaField field) {
    Expr expression = field.declaration().initializer();
    if (expression instanceof Expr.Literal literal) {
      return Optional.of(Operators.convert(literal.value(), field.type(), literal.at()));
    }
    if (expression != null && !initializers.containsKey(field) && running.add(field)) {
      JavaClass type = field.scope();
      Machine machine = new Machine(world, type, new TypeValue(type.type()));
      Value value = machine.expressions().evaluate(expression);
      machine.heap().describe(value, field.type());
      initializers.put(field, Operators.convert(value, field.type(), expression.at()));
      machine.escapes().kept(value, expression.at());
      running.remove(field);
      world.traces().finish(machine, type, null);
    }
    return Optional.ofNullable(initializers.get(field));
  }

  private Map<String, Value> staticBlocks(JavaClass type) {
    return once(
        staticBlocks,
        type,
        new TypeValue(type.type()),
        machine -> {
          for (JavaMethod block : type.methods(Declaration.Method.INITIALIZER)) {
            if (block.is(Declaration.Modifier.STATIC)) {
              machine.methods().runAlone(block);
            }
          }
        });
  }

  private Map<String, Value> constructed(JavaClass type) {
    return once(constructed, type, World.anyObjectOf(type), machine -> construct(machine, type));
  }

  private static void construct(Machine machine, JavaClass type) {
    Flow flow = machine.flow();
    Flow.Path start = flow.here();
    List<Flow.Path> ends = new ArrayList<>();
    machine.fields().beginConstruction();
    for (JavaMethod constructor : outermostConstructors(type)) {
      flow.resume(start);
      flow.leave(ends, machine.methods().runAlone(constructor));
    }
    if (ends.isEmpty()) {
      machine.creation().constructImplicitly(type, machine.frame().self, List.of());
    } else {
      flow.join(ends);
    }
  }

  /** A private constructor usually serves the others, which know more of its arguments. */
  private static List<JavaMethod> outermostConstructors(JavaClass type) {
    List<JavaMethod> all = type.methods(Declaration.Method.CONSTRUCTOR);
    List<JavaMethod> open =
        all.stream().filter(it -> !it.is(Declaration.Modifier.PRIVATE)).toList();
    return (open.isEmpty() ? all : open).stream().limit(MAX_CONSTRUCTORS).toList();
  }

  /** Runs an initialization whose effects last, and gives the fields that it sets. */
  private Map<String, Value> once(
      Map<JavaClass, Map<String, Value>> done, JavaClass type, Value self, Consumer<Machine> work) {
    if (!done.containsKey(type)) {
      done.put(type, Map.of());
      boolean outermost = running.add(type);
      Machine machine = new Machine(world, type, self);
      work.accept(machine);
      done.put(type, machine.fields().writtenOn(self));
      if (outermost) {
        running.remove(type);
      }
      world.traces().finish(machine, type, null);
    }
    return done.getOrDefault(type, Map.of());
  }

  private Effect effect(JavaClass type, JavaMethod writer) {
    Member key = new Member(type, writer);
    Effect effect = effects.get(key);
    if (effect == null) {
      effects.put(key, new Effect(Map.of(), Map.of()));
      boolean outermost = running.add(type);
      Machine machine = world.traces().start(type, writer);
      running.add(writer);
      machine.methods().runAlone(writer);
      running.remove(writer);

      Map<String, Value> fields = machine.fields().writtenOn(machine.frame().self);
      fields.putAll(machine.fields().writtenOn(new TypeValue(writer.scope().type())));
      effect = new Effect(fields, machine.flow().store().retract());
      effects.put(key, effect);
      if (outermost) {
        running.remove(type);
      }
    }
    return effect;
  }

  /** The object behind a constant of one of the project's enums. */
  @Nullable Ref enumObject(JavaField constant) {
    if (!enumObjects.containsKey(constant)
        && constant.declaration().initializer() instanceof Expr.New creation) {
      JavaClass type = constant.scope();
      Machine machine = new Machine(world, type, new TypeValue(type.type()));
      JavaClass own = creation.body() == null ? type : type.local(creation.body());
      Cell name = machine.flow().store().allocate(new Value.Named(type.type(), constant.name()));
      Ref object = new Ref(type.type(), own, name);
      enumObjects.put(constant, object);
      machine
          .creation()
          .construct(object, machine.expressions().arguments(creation.arguments()), creation.at());
      world.traces().finish(machine, type, null);
    }
    return enumObjects.get(constant);
  }
}
