package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The methods that pick some of a sequence's members, or reorder them. Where the outcome is not
 * known, each member may or may not be in it.
 */
final class Selections {
  private Selections() {}

  /** Any of the receiver's members, in any order. */
  static Value some(Invocation call) {
    return some(call, call.receiver());
  }

  private static Value some(Invocation call, Value source) {
    if (!(source instanceof Items items) || items.items().isEmpty()) {
      return source;
    }
    return items.onlyIf(Guard.untracked(call.unknown(JavaType.BOOLEAN), call.own()));
  }

  /** What is left of the receiver once members are taken out, which shows even if it is a cell. */
  static Value fewer(Invocation call) {
    return some(
        call, call.receiver() instanceof Value.Column ? Sequences.items(call) : call.receiver());
  }

  /** One chunk stands for all, since each holds members of the whole. */
  static Value chunks(Invocation call) {
    Value chunk = some(call);
    return Items.of(JavaType.of(Sequences.LIST, chunk.type()), List.of(chunk));
  }

  static Value takeWhile(Invocation call) {
    return some(call, Sequences.filter(call, each -> call.apply(0, each)));
  }

  static Value skip(Invocation call) {
    return between(call, call.argument(0).number().orElse(-1), Long.MAX_VALUE);
  }

  static Value limit(Invocation call) {
    return between(call, 0, call.argument(0).number().orElse(-1));
  }

  static Value subList(Invocation call) {
    return between(
        call, call.argument(0).number().orElse(-1), call.argument(1).number().orElse(-1));
  }

  private static Value between(Invocation call, long from, long to) {
    return from < 0 || to < from
        ? some(call)
        : exactly(call, members -> members.stream().skip(from).limit(to - from).toList());
  }

  static Value reversed(Invocation call) {
    return exactly(call, List::reversed);
  }

  static Value sorted(Invocation call) {
    return call.count() == 0 && areTexts(call.receiver())
        ? exactly(call, Selections::inNaturalOrder)
        : some(call);
  }

  private static Value exactly(Invocation call, UnaryOperator<List<Value>> pick) {
    return call.receiver() instanceof Items items && items.isExact()
        ? Items.of(items.type(), pick.apply(items.parts()))
        : some(call);
  }

  /** A value as its type keeps it: a set has nothing twice, and a tree has its own order. */
  static Value asItsType(Value value) {
    if (!(value instanceof Items items) || !items.type().name().contains("Set")) {
      return value;
    }
    Value distinct = distinct(items);
    return items.type().simpleName().equals("TreeSet") && areTexts(distinct)
        ? Items.of(items.type(), inNaturalOrder(distinct.parts()))
        : distinct;
  }

  /** Without the repeats among its texts and constants, which may name columns. */
  static Value distinct(Value value) {
    if (!(value instanceof Items items)) {
      return value;
    }
    Set<Object> certain = new HashSet<>();
    List<Items.Item> kept = new ArrayList<>();
    for (Items.Item item : items.items()) {
      Optional<?> key =
          item.value() instanceof Value.Named named
              ? Optional.of(named)
              : Text.constantOf(item.value());
      if (key.filter(certain::contains).isEmpty()) {
        kept.add(item);
        key.filter(_ -> item.when().isAlways()).ifPresent(certain::add);
      }
    }
    return kept.size() == items.items().size() ? items : new Items(items.type(), kept);
  }

  /** Whether a value is a collection of exactly some constant texts. */
  static boolean areTexts(Value value) {
    return value instanceof Items items
        && items.isExact()
        && items.parts().stream().allMatch(each -> Text.constantOf(each).isPresent());
  }

  private static List<Value> inNaturalOrder(List<Value> texts) {
    return texts.stream()
        .sorted(Comparator.comparing(it -> Text.constantOf(it).orElseThrow()))
        .toList();
  }
}
