package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Fields;
import dev.cqlvet.javasrc.eval.Heap;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Entry;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Maps, which are lists of entries, and caches. */
final class MapMethods {
  static final String MAP = "java.util.Map";

  private MapMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("java.util", "Map HashMap LinkedHashMap TreeMap SortedMap NavigableMap EnumMap")
        .in("java.util.concurrent", "ConcurrentMap ConcurrentHashMap ConcurrentSkipListMap")
        .in("com.google.common.collect", "ImmutableMap ImmutableMap.Builder Maps")
        .in("com.google.common.cache", "Cache")
        .in("com.github.benmanes.caffeine.cache", "Cache")
        .on("new builder newHashMap newLinkedHashMap newConcurrentMap", MapMethods::create)
        .on("of", MapMethods::ofArguments)
        .on("ofEntries", call -> of(Sequences.itemsOf(call, Sequences.ofArguments(call, MAP))))
        .on("entry immutableEntry", call -> new Entry(Handlers.first(call), call.given(1).value()))
        .on("copyOf", call -> call.argument(0))
        .on(
            "build buildOrThrow",
            call ->
                call.receiver() instanceof Items built
                    ? built.as(new JavaType(MAP, built.type().arguments()))
                    : call.receiver())
        .on("asMap", Invocation::receiver)
        .on("put", call -> CollectionMethods.ifBuilder(call, put(call, call.given(1).value())))
        .on("putIfAbsent", MapMethods::putIfAbsent)
        .on("putAll", MapMethods::putAll)
        .on("merge compute computeIfPresent", MapMethods::recompute)
        .on("get getIfPresent", call -> call.count() == 2 ? computeIfAbsent(call) : get(call))
        .on("getOrDefault", call -> orElse(call, () -> call.given(1).value()))
        .on("computeIfAbsent", MapMethods::computeIfAbsent)
        .on("remove clear", MapMethods::remove)
        .on("containsKey containsValue", Handlers.gives(JavaType.BOOLEAN))
        .on("size", Sequences::size)
        .on("isEmpty", Sequences::isEmpty)
        .on("entrySet", call -> view(call, entry -> entry))
        .on("keySet", call -> view(call, Entry::key))
        .on("values", call -> view(call, Entry::value))
        .on("forEach", MapMethods::forEach);
    library
        .family()
        .in("java.util", "Map.Entry AbstractMap.SimpleEntry AbstractMap.SimpleImmutableEntry")
        .in("org.apache.commons.lang3.tuple", "Pair ImmutablePair")
        .on("new of", call -> new Entry(Handlers.first(call), call.given(1).value()))
        .on("getKey getLeft", call -> entryOf(call, call.self()).key())
        .on("getValue getRight", call -> entryOf(call, call.self()).value());
    library
        .family()
        .in("com.google.common.cache", "CacheBuilder CacheLoader")
        .in("com.github.benmanes.caffeine.cache", "Caffeine")
        .on("from", Handlers::first)
        .on("build", MapMethods::cache)
        .otherwise(call -> call.unknown(call.self().type()));
  }

  static Items of(Items entries) {
    return entries.as(new JavaType(MAP, entries.type().argument(0).arguments()));
  }

  static Value ofArguments(Invocation call) {
    List<Items.Item> entries = new ArrayList<>();
    for (int i = 0; i + 1 < call.count(); i += 2) {
      Entry entry = new Entry(call.given(i).value(), call.given(i + 1).value());
      entries.add(new Items.Item(entry, When.ALWAYS));
    }
    return of(Sequences.typed(MAP, entries));
  }

  private static Value create(Invocation call) {
    String made = CollectionMethods.madeBy(call, MAP);
    String kind = made.endsWith(".Builder") ? made : MAP;
    return call.allocate(
        call.argument(0).type().name().endsWith("Map")
            ? call.argument(0)
            : new Items(new JavaType(kind, call.self().type().arguments()), List.of()));
  }

  /** A cache that loads is its loader: what it gives for a key is what that makes of it. */
  private static Value cache(Invocation call) {
    Value loader = Handlers.first(call);
    return call.count() == 0
        ? create(call)
        : call.machine()
            .closures()
            .composed((on, keys, at) -> on.closures().apply(loader, keys, at), call.at());
  }

  /** The entries of a map. In one that is not known, each value is the one for its key. */
  private static Items entries(Invocation call, Value map) {
    Items items = Sequences.itemsOf(call, map);
    List<Items.Item> entries = new ArrayList<>();
    for (Items.Item item : items.items()) {
      Value key = item.value();
      Value entry = key instanceof Entry ? key : new Entry(key, lookUp(call, map, key));
      entries.add(new Items.Item(entry, item.when()));
    }
    return new Items(items.type(), entries);
  }

  private static Value lookUp(Invocation call, Value map, Value key) {
    Heap heap = call.machine().heap();
    return Weight.computed(
        "get", List.of(heap.freeze(map), heap.freeze(key)), map.type().argument(1), call.at());
  }

  private static Entry entryOf(Invocation call, Value value) {
    if (value instanceof Entry known) {
      return known;
    }
    Fields fields = call.machine().fields();
    return new Entry(
        Operators.convert(
            fields.readPath(value, "key", call.at()), value.type().argument(0), call.at()),
        Operators.convert(
            fields.readPath(value, "value", call.at()), value.type().argument(1), call.at()));
  }

  private static Value view(Invocation call, Function<Entry, Value> part) {
    List<Items.Item> parts = new ArrayList<>();
    for (Items.Item item : entries(call, call.self()).items()) {
      parts.add(new Items.Item(part.apply((Entry) item.value()), item.when()));
    }
    return call.view(Sequences.typed("java.util.Collection", parts));
  }

  private static Value forEach(Invocation call) {
    return Sequences.map(
        call.on(entries(call, call.self())),
        entry -> call.accept(0, ((Entry) entry).key(), ((Entry) entry).value()));
  }

  private static Value put(Invocation call, Value value) {
    call.machine().escapes().stored(value);
    Value key = Handlers.first(call);
    if (call.receiver() instanceof Items known && known.isExact()) {
      List<Value> entries = known.parts();
      for (int i = 0; i < entries.size(); i++) {
        if (entries.get(i) instanceof Entry entry && entry.key().sameAs(key)) {
          entries.set(i, new Entry(key, value));
          return call.update(Items.of(known.type(), entries));
        }
      }
    }
    return CollectionMethods.add(call, new Entry(key, value));
  }

  private static Value putIfAbsent(Invocation call) {
    Value before = get(call);
    put(call, call.given(1).value());
    return before;
  }

  /** A function makes the key's new value, which is not followed. */
  private static Value recompute(Invocation call) {
    Value made = call.machine().escapes().unread(call, call.self().type().argument(1));
    put(call, made);
    return made;
  }

  private static Value putAll(Invocation call) {
    Items more = entries(call, Handlers.first(call));
    return CollectionMethods.changing(call)
        .update(Sequences.concat(MAP, entries(call, call.self()), more).as(call.self().type()));
  }

  private static Value remove(Invocation call) {
    Value taken = get(call);
    Invocation change = CollectionMethods.changing(call);
    change.update(Selections.fewer(change));
    return taken;
  }

  /** The value of a key that was put, else any that could be a statement or part of one. */
  private static Value get(Invocation call) {
    Value key = call.frozen(0);
    List<Choice.Alternative> possible = new ArrayList<>();
    if (call.receiver() instanceof Items known) {
      for (Items.Item item : known.items().reversed()) {
        if (item.value() instanceof Entry entry
            && item.when().guards().stream().noneMatch(Guard::isUntracked)) {
          Value own = call.machine().heap().freeze(entry.key());
          if (own.sameAs(key) && item.when().loops().isEmpty()) {
            return entry.value();
          }
          if (key instanceof Text cql
              && entry.value() instanceof Sendable cached
              && isMadeOf(cached, own)) {
            possible.add(
                new Choice.Alternative(List.of(), cached.with(cached.statement().withText(cql))));
          } else if (!areSpelledApart(own, key) && isWorthChoosing(call, entry.value())) {
            guardsFor(call, own, key)
                .ifPresent(it -> possible.add(new Choice.Alternative(it, entry.value())));
          }
        }
      }
    }
    if (possible.isEmpty()) {
      return lookUp(call, call.self(), key);
    }
    Guard missing = new Guard(call.unknown(JavaType.BOOLEAN), true, call.own());
    possible.addFirst(new Choice.Alternative(List.of(missing), Boxes.none(call)));
    return Choices.of(possible.reversed());
  }

  /** A cache that keeps any statement under its own text has, for a text, that statement. */
  private static boolean isMadeOf(Sendable cached, Value key) {
    Statement statement = cached.statement();
    return statement.isUnread() && statement.text().parts().getFirst().sameAs(key);
  }

  /** Keys with holes are taken to differ where the characters around the holes do. */
  private static boolean areSpelledApart(Value own, Value key) {
    return own instanceof Text one
        && key instanceof Text other
        && !fits(one, other)
        && !fits(other, one);
  }

  private static boolean fits(Text text, Text template) {
    String characters = text.characters();
    String shape = template.characters();
    int firstHole = shape.indexOf(MappedText.HOLE);
    return (firstHole < 0 || text.constant().isEmpty())
        ? characters.equals(shape)
        : characters.startsWith(shape.substring(0, firstHole))
            && characters.endsWith(shape.substring(shape.lastIndexOf(MappedText.HOLE) + 1));
  }

  /** A key that another trace has put may be any. */
  private static Optional<List<Guard>> guardsFor(Invocation call, Value own, Value key) {
    return Operators.isSymbolic(own)
        ? Optional.of(List.of())
        : Conditions.guards(Operators.equal(key, own, call.own()), true, call.own());
  }

  private static boolean isWorthChoosing(Invocation call, Value value) {
    return call.machine()
            .heap()
            .freeze(value)
            .derivesFrom(part -> part instanceof Value.Opaque || part instanceof Text)
        && !Operators.isSymbolic(value);
  }

  private static Value orElse(Invocation call, Supplier<Value> other) {
    return Boxes.orElse(call.on(Boxes.of(Boxes.OPTIONAL, get(call))), other);
  }

  /** What is in a cache already is what the same function made earlier, so only that is given. */
  private static Value computeIfAbsent(Invocation call) {
    Value key = Handlers.first(call);
    Value missing = Operators.isNull(lookUp(call, call.self(), key), call.own());
    Value made = call.machine().when(missing, call.own(), () -> call.apply(1, key));
    if (call.machine().heap().isMutable(call.self())) {
      put(call, made);
    } else {
      call.machine().escapes().stored(made);
    }
    return made;
  }
}
