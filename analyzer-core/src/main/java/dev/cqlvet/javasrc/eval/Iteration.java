package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Goes through the members of a collection, an array, a stream or a result. */
public final class Iteration {
  static final int MAX_UNROLLED = 300;

  /** The steps after which one pass stands for the rest, and the same where nothing is sent. */
  private static final int MAX_STEPS = 15_000;

  private static final int MAX_IDLE_STEPS = 1500;
  private static final Set<String> COLLECTIONS =
      Set.of(
          "Iterable",
          "Collection",
          "List",
          "Set",
          "ArrayList",
          "LinkedList",
          "HashSet",
          "ImmutableList",
          "ImmutableSet");

  private final Machine machine;

  Iteration(Machine machine) {
    this.machine = machine;
  }

  /** Whether a value is an array or a collection, known or not. */
  public boolean isCollection(Value value) {
    return value instanceof Items
        || value.type().isArray()
        || COLLECTIONS.contains(value.type().simpleName());
  }

  /** The members of anything that can be iterated. One element stands for those not known. */
  public Items itemsOf(Value source, Span at) {
    return itemsOf(source, JavaType.UNKNOWN, at);
  }

  Items itemsOf(Value source, JavaType declared, Span at) {
    Value content = machine.heap().content(source);
    if (content instanceof Box box) {
      return itemsOf(box, at);
    }
    if (content instanceof Items items && items.items().size() <= MAX_UNROLLED) {
      return items;
    }
    if (content instanceof Choice choice) {
      return itemsOf(choice, declared, at);
    }
    return anyOf(content, declared, at);
  }

  /** Some members, and after them those of another collection. */
  Items followedBy(Items first, Value more, Span at) {
    List<Items.Item> all = new ArrayList<>(first.items());
    all.addAll(itemsOf(more, at).items());
    return new Items(first.type(), all);
  }

  /** One element that stands for all members. */
  private Items anyOf(Value content, JavaType declared, Span at) {
    int id = machine.world().nextId();
    JavaType type = machine.world().library().elementOf(content.type()).orElse(declared);
    Value element = new Value.Element(machine.heap().freeze(content), id, type);
    When when = new When(List.of(), List.of(new Loop(id, element, at)));
    return new Items(content.type(), List.of(new Items.Item(element, when)));
  }

  private Items itemsOf(Box box, Span at) {
    if (box.content() instanceof Value.Result result
        && result.aspect() == Value.Result.Aspect.ROWS
        && box.type().simpleName().equals("Flux")) {
      return itemsOf(result, at);
    }
    Value content = Choices.withoutNull(box.content());
    return Items.of(box.type(), content instanceof Value.Null ? List.of() : List.of(content));
  }

  private Items itemsOf(Choice choice, JavaType declared, Span at) {
    List<Items.Item> all = new ArrayList<>();
    for (Choice.Alternative each : choice.alternatives()) {
      if (!(each.value() instanceof Value.Null)) {
        List<Guard> guards =
            each.guards().isEmpty()
                ? List.of(new Guard(machine.unknown(JavaType.BOOLEAN, at), true, at))
                : each.guards();
        for (Items.Item item : itemsOf(each.value(), declared, at).items()) {
          all.add(item.only(new When(guards, List.of()).and(item.when())));
        }
      }
    }
    return new Items(choice.type(), all);
  }

  /** Runs something for each member, inside a loop, and gives what it makes of each. */
  public Items map(Items items, Span at, UnaryOperator<Value> action) {
    int id = machine.world().nextId();
    List<Items.Item> mapped = new ArrayList<>();
    int steps = machine.steps();
    int events = machine.events().count();
    for (Items.Item item : items.items()) {
      int spent = machine.steps() - steps;
      if (spent > (machine.events().count() == events ? MAX_IDLE_STEPS : MAX_STEPS)
          || (spent > 0 && machine.isExhausted())) {
        Items.Item rest = anyOf(items, JavaType.UNKNOWN, at).items().getFirst();
        mapped.add(pass(rest, id, at, action));
        break;
      }
      if (machine.flow().isAlive()
          && !Guard.exclusive(machine.flow().guards(), item.when().guards())) {
        mapped.add(pass(item, id, at, action));
      }
    }
    return new Items(items.type(), mapped);
  }

  private Items.Item pass(Items.Item item, int id, Span at, UnaryOperator<Value> action) {
    Flow flow = machine.flow();
    When when = item.when();
    Loop frozen = new Loop(id, machine.heap().freeze(item.value()), at);
    List<Loop> loops = new ArrayList<>(when.loops());
    if (loops.isEmpty() || !loops.getLast().variable().sameAs(frozen.variable())) {
      loops.add(frozen);
    }
    Flow.Path before = flow.here();
    flow.assume(when.guards());
    Value result = machine.events().looping(loops, () -> action.apply(item.value()));
    if (!when.guards().isEmpty()) {
      List<Flow.Path> ends = new ArrayList<>();
      flow.leave(ends, flow.nothing());
      ends.add(before);
      flow.join(ends);
    }
    if (!when.loops().isEmpty()) {
      flow.widen(before, when.loops().getLast());
    }
    return new Items.Item(result, when);
  }

  /** What an iterator or a result set gives next: in a loop that began after it, any member. */
  public Value next(Value source, Span at) {
    Value content = machine.heap().content(source);
    if (content instanceof Items items && !items.items().isEmpty()) {
      assumeMember(items);
      return Choices.any(items.parts());
    }
    JavaType type = machine.world().library().elementOf(content.type());
    Optional<Loop> loop =
        machine
            .events()
            .loop()
            .filter(it -> !(content instanceof Value.Result rows) || rows.execution() < it.id());
    if (loop.isPresent()) {
      return new Value.Element(machine.heap().freeze(content), loop.get().id(), type);
    }
    return content instanceof Value.Result rows
        ? rows.as(Value.Result.Aspect.ROW, type)
        : Weight.computed("next", List.of(machine.heap().freeze(content)), type, at);
  }

  /** The member at an index of an array or a list. */
  public Value at(Value source, Value index, Span at) {
    Value content = machine.heap().content(source);
    if (content instanceof Choice && content.type().involvesCassandra()) {
      return Choices.map(content, each -> at(each, index, at));
    }
    if (content instanceof Items items && !items.items().isEmpty()) {
      long position = index.number().orElse(-1);
      if (items.isExact() && position >= 0 && position < items.items().size()) {
        Value member = items.items().get((int) position).value();
        JavaType component = items.type().argument(0);
        return items.type().isArray() && component.isNumber()
            ? Operators.convert(member, component, at)
            : member;
      }
      if (items.parts().stream().anyMatch(Value.Opaque.class::isInstance)
          || (items.items().size() == 1 && !(items.isExact() && position > 0))) {
        assumeMember(items);
        return Choices.any(items.parts());
      }
    }
    JavaType type = machine.world().library().elementOf(content.type());
    Value frozen = machine.heap().freeze(content);
    if (content instanceof Value.Result rows && index.number().equals(OptionalLong.of(0))) {
      return rows.as(Value.Result.Aspect.ROW, type);
    }
    return content instanceof Value.Result && index instanceof Value.Element counter
        ? new Value.Element(frozen, counter.loop(), type)
        : Weight.computed("get", List.of(frozen, machine.heap().freeze(index)), type, at);
  }

  /** Whatever is taken from a filtered collection has passed the filter. */
  public void assumeMember(Value source) {
    if (machine.heap().content(source) instanceof Items items && items.items().size() == 1) {
      List<Guard> passed = items.items().getFirst().when().guards();
      if (!Guard.exclusive(machine.flow().guards(), passed)) {
        machine.flow().assume(passed);
      }
    }
  }
}
