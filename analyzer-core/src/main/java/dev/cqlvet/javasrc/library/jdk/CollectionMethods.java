package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Calls;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.ClassLiteral;
import dev.cqlvet.javasrc.value.Operators;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Arrays, lists, sets and iterators. */
final class CollectionMethods {

  private CollectionMethods() {}

  static void declare(Library library, Library.Family streams) {
    library
        .family()
        .extending(streams)
        .in("", "[]")
        .in("java.lang", "Iterable")
        .in("java.util", "Collection SequencedCollection List ArrayList LinkedList Vector")
        .in("java.util", "Set HashSet LinkedHashSet TreeSet SortedSet NavigableSet EnumSet")
        .in("java.util", "Queue Deque ArrayDeque Spliterator")
        .in("java.util.concurrent", "CopyOnWriteArrayList ConcurrentLinkedQueue")
        .in("com.google.common.collect", "ImmutableList ImmutableSet ImmutableCollection")
        .in("com.google.common.collect", "ImmutableList.Builder ImmutableSet.Builder")
        .on("new builder noneOf", CollectionMethods::create)
        .on("of", call -> Sequences.ofArguments(call, kindOf(call)))
        .on("copyOf", call -> Sequences.as(call, Handlers.first(call), kindOf(call)))
        .on("allOf", CollectionMethods::allOf)
        .on("build", call -> Sequences.as(call, call.self(), kindOf(call)))
        .on("clone spliterator", Invocation::receiver)
        .on("asList", call -> Sequences.as(call, call.self(), Sequences.LIST))
        .on("stream parallelStream", call -> Sequences.as(call, call.self(), Sequences.STREAM))
        .on("add addLast offer", call -> ifBuilder(call, addArguments(call)))
        .on("addAll", call -> ifBuilder(call, addAll(call, Handlers.first(call))))
        .on("set", call -> ifBuilder(call, set(call)))
        .on("addFirst push", CollectionMethods::forget)
        .on("sort", call -> call.update(Selections.some(call)))
        .on(
            "remove removeAll retainAll removeIf removeFirst removeLast poll pop",
            CollectionMethods::thin)
        .on("clear", call -> call.update(new Items(call.self().type(), List.of())))
        .on("subList", call -> call.view(Selections.subList(call)))
        .on("reversed", call -> call.view(Selections.reversed(call)))
        .on("replaceAll", call -> call.update(Sequences.map(call, each -> call.apply(0, each))))
        .on("get", call -> call.machine().iteration().at(call.self(), call.argument(0), call.at()))
        .on("getFirst peek element", CollectionMethods::getFirst)
        .on("getLast", call -> getFirst(call.on(Selections.reversed(call))))
        .on("containsAll", Handlers.gives(JavaType.BOOLEAN))
        .on("size", Sequences::size)
        .on("isEmpty", Sequences::isEmpty)
        .on("contains", CollectionMethods::contains)
        .on("indexOf lastIndexOf", Handlers.gives(JavaType.INT));
    library
        .family()
        .extending(streams)
        .in("java.util", "Iterator ListIterator")
        .on("hasNext", CollectionMethods::hasNext)
        .on("remove set add", CollectionMethods::changeThroughIterator)
        .on("next", call -> call.machine().iteration().next(call.self(), call.at()));
    library
        .family()
        .in("java.util", "Arrays Collections")
        .in("com.google.common.collect", "Lists Sets Iterables")
        .in("org.apache.commons.lang3", "ArrayUtils")
        .on("asList singletonList emptyList", call -> Sequences.ofArguments(call, Sequences.LIST))
        .on("singleton emptySet", call -> Sequences.ofArguments(call, Sequences.SET))
        .on("newArrayList newLinkedList", call -> filled(call, Sequences.LIST))
        .on("newHashSet newLinkedHashSet", call -> filled(call, Sequences.SET))
        .on("stream", call -> Sequences.as(call, Handlers.first(call), Sequences.STREAM))
        .on("unmodifiableList unmodifiableSet unmodifiableCollection", Handlers::first)
        .on("unmodifiableMap synchronizedList synchronizedMap synchronizedSet", Handlers::first)
        .on("emptyMap singletonMap", MapMethods::ofArguments)
        .on("nCopies", CollectionMethods::copies)
        .on("concat", call -> StreamMethods.concat(call, Sequences.LIST))
        .on("union", call -> Selections.asItsType(StreamMethods.concat(call, Sequences.SET)))
        .on("transform", Handlers.forwarding("map"))
        .on("addAll", CollectionMethods::addAllToFirst)
        .on("sort shuffle reverse", Handlers.forwarding("sort"))
        .on("fill setAll", CollectionMethods::fill)
        .on("partition", call -> Selections.chunks(call.on(Handlers.first(call))));
  }

  private static String kindOf(Invocation call) {
    return call.self().type().name().contains("Set") ? Sequences.SET : Sequences.LIST;
  }

  /** A builder's changes give the builder. What a collection's give is not followed. */
  static Value ifBuilder(Invocation call, Value changed) {
    return call.self().type().simpleName().equals("Builder")
        ? changed
        : call.unknown(JavaType.UNKNOWN);
  }

  /** The class of what {@code new} or {@code builder} makes; for any other factory, the default. */
  static String madeBy(Invocation call, String otherwise) {
    return switch (call.name()) {
      case "new" -> call.self().type().name();
      case "builder" -> call.self().type().name() + ".Builder";
      default -> otherwise;
    };
  }

  private static Value create(Invocation call) {
    Value source = call.argument(0);
    boolean copies =
        call.count() == 1
            && !source.type().isNumber()
            && !(source instanceof Value.Opaque)
            && !source.type().simpleName().equals("Comparator");
    String kind = madeBy(call, kindOf(call));
    return call.allocate(
        copies
            ? Sequences.as(call, source, kind)
            : new Items(new JavaType(kind, call.self().type().arguments()), List.of()));
  }

  private static Value filled(Invocation call, String kind) {
    return call.allocate(
        call.count() == 1 && !(call.argument(0) instanceof Text)
            ? Sequences.as(call, Handlers.first(call), kind)
            : Sequences.ofArguments(call, kind));
  }

  private static @Nullable Value allOf(Invocation call) {
    JavaClass type =
        call.argument(0) instanceof ClassLiteral(JavaType named)
            ? call.machine().find(named)
            : null;
    return type == null
        ? null
        : Items.of(JavaType.of(Sequences.SET, type.type()), Calls.constantsOf(type));
  }

  private static @Nullable Value copies(Invocation call) {
    long count = call.argument(0).number().orElse(-1);
    return count < 0 || count > JoinMethods.MAX_COPIES
        ? null
        : Items.of(
            JavaType.of(Sequences.LIST, call.argument(1).type()),
            Collections.nCopies((int) count, call.given(1).value()));
  }

  /** Gives every place of an array one value, or what a function makes of its index. */
  private static Value fill(Invocation call) {
    Invocation on = Handlers.onFirst(call, call.name());
    if (on.count() != 1 || !(on.receiver() instanceof Items items) || !items.isExact()) {
      return on.update(on.computed(on.self().type()));
    }
    IntFunction<Value> member =
        index ->
            call.name().equals("fill") ? Handlers.first(on) : on.apply(0, call.constant(index));
    return on.update(
        Items.of(items.type(), IntStream.range(0, items.items().size()).mapToObj(member).toList()));
  }

  private static Value addArguments(Invocation call) {
    if (call.count() == 2 && call.argument(0).type().isNumber()) {
      return forget(call);
    }
    return addAll(call, Sequences.ofArguments(call, Sequences.LIST));
  }

  private static Value addAllToFirst(Invocation call) {
    Invocation shifted = Handlers.onFirst(call, "add");
    return call.self().type().simpleName().equals("ArrayUtils")
        ? Sequences.concat(
            "[]",
            Sequences.items(shifted),
            Sequences.itemsOf(call, Sequences.ofArguments(shifted, "[]")))
        : addAll(shifted, Sequences.ofArguments(shifted, Sequences.LIST));
  }

  static Value add(Invocation call, Value member) {
    return addAll(call, Items.of(JavaType.UNKNOWN, List.of(member)));
  }

  private static Value addAll(Invocation given, Value more) {
    Invocation call = changing(given);
    if (Operators.isSymbolic(given.self())) {
      call.machine().escapes().handOn(more, call.own());
    }
    List<Items.Item> all = new ArrayList<>(Sequences.items(call).items());
    all.addAll(Sequences.itemsOf(call, more).items());
    if (!call.machine().heap().isFresh(call.self())) {
      call.machine().events().use(more, Event.ResultUse.Use.HANDED_ON, call.own());
    }
    return call.update(Selections.asItsType(new Items(call.self().type(), all)));
  }

  /** The call on a receiver that remembers changes. */
  static Invocation changing(Invocation call) {
    return call.on(call.machine().heap().adopt(call.self(), call.own()));
  }

  private static Value getFirst(Invocation call) {
    call.machine().iteration().assumeMember(call.self());
    return Choices.withoutNull(Sequences.first(call, call.self()));
  }

  private static Value set(Invocation call) {
    long index = call.argument(0).number().orElse(-1);
    if (!(call.receiver() instanceof Items items)
        || !items.isExact()
        || index < 0
        || index >= items.items().size()) {
      return forget(call);
    }
    List<Value> values = items.parts();
    values.set((int) index, call.given(1).value());
    return call.update(Items.of(items.type(), values));
  }

  /** A change after which the members are known, with the last argument, but not their places. */
  private static Value forget(Invocation call) {
    if (call.count() > 0) {
      add(call, call.given(call.count() - 1).value());
    }
    return call.update(Selections.some(call));
  }

  private static Value thin(Invocation given) {
    Invocation call = changing(given);
    if (call.name().equals("removeIf")) {
      return call.update(
          Sequences.filter(call, each -> Operators.not(call.apply(0, each), call.own())));
    }
    Value taken =
        call.count() == 0
            ? Sequences.first(
                call, call.name().equals("removeLast") ? Selections.reversed(call) : call.self())
            : call.computed(JavaType.UNKNOWN);
    call.update(without(call).orElseGet(() -> Selections.fewer(call)));
    return taken;
  }

  /** The receiver without one of its constant texts. */
  private static Optional<Value> without(Invocation call) {
    Value gone = call.argument(0);
    if (!call.name().equals("remove") || !areConstants(call.receiver(), gone)) {
      return Optional.empty();
    }
    List<Value> rest = call.receiver().parts();
    rest.stream().filter(gone::sameAs).findFirst().ifPresent(rest::remove);
    return Optional.of(Items.of(call.self().type(), rest));
  }

  private static Value contains(Invocation call) {
    Value sought = call.argument(0);
    return areConstants(call.receiver(), sought)
        ? call.constant(call.receiver().parts().stream().anyMatch(sought::sameAs))
        : call.computed(JavaType.BOOLEAN);
  }

  private static boolean areConstants(Value collection, Value other) {
    return Selections.areTexts(collection) && Text.constantOf(other).isPresent();
  }

  /** An iterator is a view, so any change to it leaves its collection unknown. */
  private static Value changeThroughIterator(Invocation call) {
    return call.update(call.receiver());
  }

  /** How far an iterator has got is not followed, so only an answer's first row is known. */
  private static Value hasNext(Invocation call) {
    Value any = Sequences.hasAny(call);
    return any instanceof Value.Result ? any : call.unknown(JavaType.BOOLEAN);
  }
}
