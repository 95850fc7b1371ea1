package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Entry;
import dev.cqlvet.javasrc.value.Joins;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Mutable objects, and the snapshots of them that facts hold. */
public final class Heap {
  private static final int MAX_NODES = 400;
  private static final int MAX_DEPTH = 6;
  private static final int MAX_ITEMS = 5000;

  private final Machine machine;
  private final Cell origin;

  /** The collections that the trace has changed without having made them, by what they were. */
  private final IdentityHashMap<Value, Ref> changed = new IdentityHashMap<>();

  /** The objects behind views such as {@code keySet()}, by the view's members. */
  private final IdentityHashMap<List<Items.Item>, Ref> viewed = new IdentityHashMap<>();

  private int nodes;

  Heap(Machine machine, Cell origin) {
    this.origin = origin;
    this.machine = machine;
  }

  /** A new mutable library object. */
  public Value allocate(Value content) {
    return new Ref(content.type(), null, machine.flow().store().allocate(content));
  }

  /** An array that remembers where its members are written. */
  public Value array(JavaType type, List<Argument> members) {
    List<Value> values = new ArrayList<>(members.size());
    for (Argument member : members) {
      values.add(member.value());
    }
    Ref array = (Ref) allocate(Items.of(type, values));
    array.members = members;
    return array;
  }

  /** The members of an array or a collection, each where it is written if that is known. */
  public List<Argument> membersOf(Value holder, Items items, Span at) {
    List<Argument> written = holder instanceof Ref array ? array.members : List.of();
    List<Argument> members = new ArrayList<>();
    for (Value value : items.parts()) {
      int index = members.size();
      boolean unchanged =
          index < written.size() && Joins.identical(written.get(index).value(), value);
      members.add(unchanged ? written.get(index) : new Argument(value, at));
    }
    return members;
  }

  /** What a mutable library object holds now; any other value as it is. */
  public Value content(Value value) {
    if (value instanceof Ref ref) {
      return ref.declaration() == null ? machine.flow().narrow(ref.content().value()) : value;
    }
    return value instanceof Choice ? Choices.map(value, this::content) : current(value);
  }

  /** Changes a mutable object and gives it back; for any other value, gives the new content. */
  public Value update(Value target, Value content, Span at) {
    Ref whole = behind(target);
    if (whole != null) {
      forget(whole, at);
    }
    if (!(target instanceof Ref ref) || ref.declaration() != null) {
      return content;
    }
    boolean tooLong = content instanceof Items items && items.items().size() > MAX_ITEMS;
    write(ref.content(), tooLong ? machine.unknown(content.type(), at) : content);
    return ref;
  }

  Value view(Value members, Value whole) {
    Ref holder = whole instanceof Ref own ? own : behind(whole);
    if (!(members instanceof Items items) || holder == null || !isFresh(holder)) {
      return members;
    }
    Items view = new Items(items.type(), new ArrayList<>(items.items()));
    viewed.put(view.items(), holder);
    return view;
  }

  private @Nullable Ref behind(Value view) {
    return view instanceof Items members ? viewed.get(members.items()) : null;
  }

  /**
   * Says that a builder or a collection has changed in some way. Its members may still be in it.
   */
  void forget(Ref holder, Span at) {
    write(holder.content(), Choices.map(holder.content().value(), each -> forgotten(each, at)));
  }

  private Value forgotten(Value content, Span at) {
    Value unknown = machine.unknown(content.type(), at);
    return switch (content) {
      case Text text ->
          Text.of(Weight.computed("changed", List.of(text, unknown), JavaType.STRING, at), at);
      case Items items when items.items().isEmpty() -> unknown;
      case Items items ->
          machine.iteration().followedBy(items.onlyIf(Guard.untracked(unknown, at)), unknown, at);
      default -> content;
    };
  }

  void write(Cell cell, Value value) {
    machine.flow().store().write(cell, value);
  }

  /** Whether a value is a library's object whose changes are followed. */
  public boolean isMutable(Value value) {
    return value instanceof Ref ref && ref.declaration() == null;
  }

  /** An object to stand for a collection from elsewhere, so that changes to it are followed. */
  public Value adopt(Value collection, Span at) {
    if (!Operators.isSymbolic(collection)) {
      return collection;
    }
    Ref adopted = changed.get(known(collection));
    if (adopted == null) {
      adopted =
          new Ref(
              collection.type(), null, origin.sibling(machine.iteration().itemsOf(collection, at)));
      changed.put(collection, adopted);
    }
    return adopted;
  }

  private Value known(Value collection) {
    for (Value key : changed.keySet()) {
      if (key.sameAs(collection)) {
        return key;
      }
    }
    return collection;
  }

  /** What has become of a value from elsewhere. */
  private Value current(Value value) {
    Ref adopted = changed.isEmpty() ? null : changed.get(known(value));
    return adopted == null ? value : adopted.content().value();
  }

  /** Gives a new collection the type arguments of the variable that it is stored in. */
  void describe(Value value, JavaType declared) {
    if (isFresh(value)
        && content(value) instanceof Items items
        && !items.type().argument(0).isKnown()
        && !declared.arguments().isEmpty()) {
      write(
          ((Ref) value).content(),
          items.as(new JavaType(items.type().name(), declared.arguments())));
    }
  }

  /** Whether a value is a mutable object that was made in this trace. */
  public boolean isFresh(Value value) {
    return value instanceof Ref ref && machine.flow().store().owns(ref.content());
  }

  /** A value as it is now, with no reference and no box in it. A very large one is abridged. */
  public Value freeze(Value value) {
    nodes = 0;
    return freeze(value, 0);
  }

  private Value freeze(Value value, int depth) {
    if (!(value instanceof Value.Opaque || value instanceof Items || value instanceof Choice)) {
      Value now = current(value);
      return Joins.identical(now, value) || depth >= MAX_DEPTH ? value : freeze(now, depth + 1);
    }
    if (++nodes > MAX_NODES || depth > MAX_DEPTH) {
      return machine.unknown(value.type(), machine.frame().at());
    }
    return switch (value) {
      case Box box -> freeze(box.content(), depth + 1);
      case Choice _ -> Choices.map(machine.flow().narrow(value), each -> freeze(each, depth + 1));
      case Items items -> freezeItems(items, depth);
      case Entry entry -> freezeFields(entry.type(), entry.fields(), depth);
      case Ref ref when ref.content().value() instanceof TypeValue -> freezeObject(ref, depth);
      case Ref ref -> freeze(ref.content().value(), depth + 1);
      default -> value;
    };
  }

  private Value freezeItems(Items items, int depth) {
    List<Items.Item> frozen = new ArrayList<>(items.items().size());
    for (Items.Item item : items.items()) {
      frozen.add(new Items.Item(freeze(item.value(), depth + 1), item.when()));
    }
    return new Items(items.type(), frozen);
  }

  private Value freezeObject(Ref object, int depth) {
    Map<String, Value> fields = new LinkedHashMap<>();
    object.fields().forEach((name, cell) -> fields.put(name, cell.value()));
    return freezeFields(object.type(), fields, depth);
  }

  private Value freezeFields(JavaType type, Map<String, Value> fields, int depth) {
    Map<String, Value> frozen = new LinkedHashMap<>();
    fields.forEach((name, field) -> frozen.put(name, freeze(field, depth + 1)));
    return new Value.Instance(type, frozen);
  }
}
