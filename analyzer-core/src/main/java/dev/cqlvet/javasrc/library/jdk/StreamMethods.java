package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Cell;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Entry;
import dev.cqlvet.javasrc.value.Store;
import dev.cqlvet.javasrc.value.Weight;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Streams and their collectors. Each stage runs at once, for each member. */
final class StreamMethods {

  /** A collector other than the one that joins, with the call that made it. */
  private record Collecting(Invocation made) implements Value.Opaque {
    @Override
    public JavaType type() {
      return JavaType.of("java.util.stream.Collector");
    }
  }

  private StreamMethods() {}

  /** Declares them, and gives the methods that publishers and collections have too. */
  static Library.Family declare(Library library) {
    Library.Family common =
        library
            .family()
            .on("map mapToObj transform", call -> Sequences.map(call, each -> call.apply(0, each)))
            .on("flatMap", call -> Sequences.flatMap(call, each -> call.apply(0, each)))
            .on("filter", call -> Sequences.filter(call, each -> call.apply(0, each)))
            .on("takeWhile", Selections::takeWhile)
            .on("forEach forEachOrdered forEachRemaining peek", Sequences::forEach)
            .on("distinct", call -> Selections.distinct(call.receiver()))
            .on("boxed parallel sequential unordered", Invocation::receiver)
            .on("sorted", Selections::sorted)
            .on("limit", Selections::limit)
            .on("skip", Selections::skip)
            .on("dropWhile", Selections::some)
            .on(
                "iterator listIterator",
                call -> call.view(Sequences.as(call, call.self(), "java.util.Iterator")))
            .on("toArray", call -> Sequences.as(call, call.self(), "[]"));
    library
        .family()
        .extending(common)
        .in("java.util.stream", "Stream IntStream LongStream StreamSupport")
        .in("com.google.common.collect", "Streams FluentIterable")
        .on("of empty", call -> widened(call, Sequences.ofArguments(call, Sequences.STREAM)))
        .on("stream from", call -> Sequences.as(call, Handlers.first(call), Sequences.STREAM))
        .on("concat", call -> concat(call, Sequences.STREAM))
        .on("range rangeClosed", call -> widened(call, range(call)))
        .on(
            "mapToInt mapToLong",
            call -> widened(call, Sequences.map(call, each -> call.apply(0, each))))
        .on("toList", call -> Sequences.as(call, call.self(), Sequences.LIST))
        .on("collect", StreamMethods::collect)
        .on(
            "findFirst findAny",
            call -> Boxes.of(Boxes.OPTIONAL, Sequences.first(call, call.self())))
        .on("anyMatch allMatch noneMatch", StreamMethods::matches)
        .on("count", Handlers.gives(JavaType.LONG))
        .on("reduce", StreamMethods::reduce);
    library
        .family()
        .in("java.util.stream", "Collectors")
        .on("joining", JoinMethods::joining)
        .on("toList toSet toUnmodifiableList toUnmodifiableSet toCollection", Collecting::new)
        .on("toMap toUnmodifiableMap toConcurrentMap groupingBy", Collecting::new);
    library
        .anyReceiver()
        .on("toImmutableList toImmutableSet toImmutableMap", StreamMethods::guavaCollector);
    return common;
  }

  private static @Nullable Value guavaCollector(Invocation call) {
    return call.isStatic() ? new Collecting(call) : null;
  }

  static Items concat(Invocation call, String kind) {
    Items all = Sequences.typed(kind, List.of());
    for (Argument part : call.arguments()) {
      all = Sequences.concat(kind, all, Sequences.itemsOf(call, part.value()));
    }
    return all;
  }

  private static Value widened(Invocation call, Value stream) {
    return stream instanceof Items items
        ? Sequences.typed(
            Sequences.STREAM,
            items.items().stream()
                .map(it -> new Items.Item(NumberMethods.widened(call, it.value()), it.when()))
                .toList())
        : stream;
  }

  private static Value range(Invocation call) {
    boolean isLong = call.self().type().simpleName().equals("LongStream");
    JavaType type = JavaType.of(Sequences.STREAM, isLong ? JavaType.LONG : JavaType.INT);
    long from = call.argument(0).number().orElse(-1);
    long to = call.argument(1).number().orElse(-1) + (call.name().equals("range") ? 0 : 1);
    if (from < 0 || to <= from || to > JoinMethods.MAX_COPIES) {
      return call.computed(type);
    }
    return Items.of(type, IntStream.range((int) from, (int) to).mapToObj(call::constant).toList());
  }

  private static Value matches(Invocation call) {
    Items outcomes = Sequences.map(call, each -> call.apply(0, each));
    List<Optional<Boolean>> truths = outcomes.parts().stream().map(Conditions::truth).toList();
    if (!outcomes.isExact() || truths.isEmpty() || truths.contains(Optional.<Boolean>empty())) {
      Value frozen = call.machine().heap().freeze(outcomes);
      return Weight.computed(call.name(), List.of(frozen), JavaType.BOOLEAN, call.at());
    }
    return call.constant(
        switch (call.name()) {
          case "anyMatch" -> truths.contains(Optional.of(true));
          case "noneMatch" -> !truths.contains(Optional.of(true));
          default -> !truths.contains(Optional.of(false));
        });
  }

  /** With a first value, it is a loop that assigns one variable. */
  static @Nullable Value reduce(Invocation call) {
    if (call.count() < 2) {
      return null;
    }
    Store store = call.machine().flow().store();
    Cell total = store.variable(Handlers.first(call));
    Sequences.map(
        call,
        each -> {
          store.write(total, call.apply(1, total.value(), each));
          return each;
        });
    return total.value();
  }

  static @Nullable Value collect(Invocation call) {
    return switch (call.argument(0)) {
      case JoinMethods.Joining with -> with.join(call, call.self());
      case Collecting(Invocation made) when made.name().endsWith("Map") -> toMap(call, made);
      case Collecting(Invocation made) when made.name().equals("groupingBy") -> group(call, made);
      case Collecting(Invocation made) ->
          call.allocate(Sequences.as(call, call.self(), kindOf(made)));
      default -> null;
    };
  }

  private static String kindOf(Invocation collector) {
    if (collector.name().equals("toCollection")) {
      return collector.apply(0).type().name();
    }
    return collector.name().endsWith("Set") ? Sequences.SET : Sequences.LIST;
  }

  private static Value toMap(Invocation call, Invocation collector) {
    Invocation here = call.as(call.self(), call.name(), collector.arguments());
    return call.allocate(
        MapMethods.of(
            Sequences.map(here, each -> new Entry(here.apply(0, each), here.apply(1, each)))));
  }

  private static Value group(Invocation call, Invocation collector) {
    Invocation here = call.as(call.self(), call.name(), collector.arguments());
    Items keys = Sequences.map(here, each -> here.apply(0, each));
    JavaType group =
        collector.count() == 1
            ? Sequences.as(call, call.self(), Sequences.LIST).type()
            : JavaType.UNKNOWN;
    return Weight.computed(
        collector.name(),
        List.of(call.machine().heap().freeze(call.self())),
        JavaType.of(MapMethods.MAP, keys.type().argument(0), group),
        call.at());
  }
}
