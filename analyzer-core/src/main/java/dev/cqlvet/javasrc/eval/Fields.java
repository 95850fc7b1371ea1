package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.Conventions;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.project.Writers;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the fields of objects, whether the trace has made them or only heard of them.
 */
public final class Fields {
  private final Machine machine;

  /** What the trace has written to objects that it did not make, and to classes. */
  private final Map<Value, Ref> shadows = new HashMap<>();

  /** The fields for a prepared statement that the trace has read, and found nothing in. */
  private final Set<JavaField> missed = new HashSet<>();

  private final Cell origin;
  private @Nullable Value underConstruction;

  Fields(Machine machine, Cell origin) {
    this.machine = machine;
    this.origin = origin;
  }

  /** Says that the first frame's object is new, so that its fields are not yet set. */
  void beginConstruction() {
    underConstruction = machine.frame().self;
  }

  /** A field, or the property of that name; the path to one inside another has dots. */
  public Value readPath(Value owner, String path, Span at) {
    Value value = owner;
    for (String name : path.split("\\.", -1)) {
      value = read(value, name, at);
    }
    return value;
  }

  Value read(Value owner, String name, Span at) {
    if (owner instanceof Choice) {
      return Choices.map(
          Choices.withoutNull(machine.flow().narrow(owner)), each -> readOne(each, name, at));
    }
    return readOne(owner, name, at);
  }

  private Value readOne(Value owner, String name, Span at) {
    if (name.equals("length")
        && machine.heap().content(owner) instanceof Items items
        && items.isExact()) {
      return new Value.Constant(items.items().size(), at);
    }
    if (owner instanceof Value.Instance frozen && frozen.fields().containsKey(name)) {
      return Objects.requireNonNull(frozen.fields().get(name));
    }
    Ref object = objectOf(owner);
    Cell cell = object == null ? null : object.fields().get(name);
    return cell != null ? machine.flow().narrow(cell.value()) : unwritten(owner, name, at);
  }

  private @Nullable Ref objectOf(Value owner) {
    if (owner instanceof Ref object) {
      return object;
    }
    if (owner instanceof Value.Named named) {
      return enumObject(named);
    }
    return shadows.isEmpty() ? null : shadows.get(keyOf(owner));
  }

  @Nullable Ref enumObject(Value.Named named) {
    JavaClass type = machine.find(named.type());
    JavaField constant = type == null ? null : type.field(named.name());
    return constant != null && constant.isEnumConstant()
        ? machine.world().shared().enumObject(constant)
        : null;
  }

  private static Value keyOf(Value owner) {
    return Operators.retyped(owner, JavaType.UNKNOWN);
  }

  /** The project's class of an object, or of a class's name. */
  @Nullable JavaClass classOf(Value owner) {
    Ref object = owner instanceof Value.Named named ? enumObject(named) : null;
    if (object == null && owner instanceof Ref ref) {
      object = ref;
    }
    return object != null ? object.declaration() : machine.find(owner.type());
  }

  private Value unwritten(Value owner, String name, Span at) {
    JavaClass type = classOf(owner);
    JavaField field = type == null ? null : type.field(name);
    if (type == null || field == null) {
      return owner instanceof TypeValue(JavaType outer)
          ? memberOf(outer, type, name, at)
          : property(owner, name, name.equals("length") ? JavaType.INT : JavaType.UNKNOWN, at);
    }
    if (field.isEnumConstant()) {
      return new Value.Named(field.scope().type(), name);
    }
    machine.world().observations().used(type);
    boolean isStatic = field.is(Declaration.Modifier.STATIC);
    JavaType declared = field.typeIn(owner.type());
    if (!isStatic && isNew(owner)) {
      return defaultOf(field, declared, at);
    }
    return machine
        .world()
        .shared()
        .valueOf(isStatic ? field.scope() : type, field)
        .or(() -> handed(field))
        .orElseGet(() ->
            isStatic
                ? new Value.Parameter(name, declared, field.declaration().at())
                : machine.orNull(field.declaration(), property(owner, name, declared, at), at));
  }

  private Optional<Value> handed(JavaField field) {
    if (HandedStatements.fit(field)) {
      missed.add(field);
    }
    return machine.world().handed().only(field);
  }

  Set<JavaField> missed() {
    return missed;
  }

  private boolean isNew(Value owner) {
    return Ref.isKnown(owner) || owner.equals(underConstruction);
  }

  /** What a field of a new object holds before it is set, unless a framework may set it. */
  private Value defaultOf(JavaField field, JavaType type, Span at) {
    boolean isInjected = !field.declaration().annotations().isEmpty() && Writers.areUnseen(field);
    if (underConstruction != null && (isInjected || type.involvesCassandra())) {
      return new Value.Parameter(field.name(), type, field.declaration().at());
    }
    if (type.equals(JavaType.BOOLEAN)) {
      return new Value.Constant(false, at);
    }
    return type.isNumber() && type.equals(type.unboxed())
        ? Operators.convert(new Value.Constant(0, at), type, at)
        : new Value.Null(field.declaration().at());
  }

  /** A nested type, or a static field of a library's class. */
  private Value memberOf(JavaType outer, @Nullable JavaClass known, String name, Span at) {
    Library.Family family = machine.world().library().familyOf(outer);
    if (family != null && family.declares(name)) {
      return new Invocation(machine, new TypeValue(outer), name, List.of(), Invocation.Site.of(at))
          .perform();
    }
    JavaType nested = known == null ? null : known.typeCalled(name);
    if (nested != null) {
      return new TypeValue(nested);
    }
    return Conventions.isType(name)
        ? new TypeValue(JavaType.of(outer.name() + "." + name))
        : new Value.Named(JavaType.of(outer.name()), name);
  }

  /** A property of which nothing is known; for an entity that a mapper has read, its column. */
  Value property(Value owner, String name, JavaType type, Span at) {
    Value frozen = machine.heap().freeze(owner);
    // A key class, or an embedded one, holds columns of its owner's row.
    Value row = frozen;
    String path = name;
    while (row instanceof Value.Property inner) {
      row = inner.owner();
      path = inner.name() + "." + path;
    }
    Optional<String> column =
        Optional.ofNullable(
            Value.Result.behind(row).map(Value.Result::columns).orElse(Map.of()).get(path));
    if (column.isPresent()) {
      return new Value.Column(row, Text.generated(column.get(), at), type, at);
    }
    return Weight.exceeds(frozen, Weight.MAX_COMPUTED)
        ? machine.unknown(type, at)
        : new Value.Property(frozen, name, type);
  }

  /** Sets a field or a property. */
  public void write(Value owner, String name, Value value, Span at) {
    machine.flow().each(Choices.withoutNull(owner), each -> writeOne(each, name, value, at));
  }

  private Value writeOne(Value owner, String name, Value value, Span at) {
    JavaClass type = classOf(owner);
    JavaField field = type == null ? null : type.field(name);
    Ref object = objectOf(owner);
    if (object == null) {
      object = new Ref(owner.type(), type, origin.sibling(owner));
      shadows.put(keyOf(owner), object);
    }
    if (!machine.heap().isFresh(owner)) {
      machine.events().use(value, Event.ResultUse.Use.HANDED_ON, at);
    }
    Cell cell = object.field(name, () -> unwritten(owner, name, at));
    machine.escapes().stored(value);
    if (field != null && HandedStatements.fit(field)) {
      machine.world().handed().add(field, machine.heap().content(value));
    }
    machine.events().assigned(owner.type(), name, value);
    machine.heap().describe(value, field == null ? JavaType.UNKNOWN : field.type());
    machine.heap().write(cell, field == null ? value : Operators.convert(value, field.type(), at));
    return value;
  }

  /** The fields that the trace has set on an object that it did not make. */
  Map<String, Value> writtenOn(Value owner) {
    Map<String, Value> written = new HashMap<>();
    Ref shadow = shadows.get(keyOf(owner));
    if (shadow != null) {
      shadow.fields().forEach((name, cell) -> written.put(name, cell.value()));
    }
    return written;
  }
}
