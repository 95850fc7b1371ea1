package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.value.Box;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Works on arrays, collections, streams and publishers alike. */
public final class Sequences {
  public static final String LIST = "java.util.List";
  static final String SET = "java.util.Set";
  public static final String STREAM = "java.util.stream.Stream";
  public static final String FLUX = "reactor.core.publisher.Flux";

  private Sequences() {}

  /** The same members in a sequence of the class with this qualified name. */
  public static Value as(Invocation call, Value source, String kind) {
    Library library = call.machine().world().library();
    return Choices.map(
        call.machine().heap().content(source),
        each -> {
          JavaType type = JavaType.of(kind, library.elementOf(each.type()));
          return switch (each) {
            case Items items -> Selections.asItsType(items.as(type));
            case Box _ -> itemsOf(call, each).as(type);
            case Value.Result rows -> rows.as(rows.aspect(), type);
            default -> Operators.retyped(each, type);
          };
        });
  }

  static Items itemsOf(Invocation call, Value source) {
    return call.machine().iteration().itemsOf(source, call.own());
  }

  static Items items(Invocation call) {
    return itemsOf(call, call.self());
  }

  /** The arguments of a variadic factory. Only an array stands for its members. */
  static Value ofArguments(Invocation call, String kind) {
    if (call.count() == 1 && call.argument(0).type().isArray()) {
      return as(call, call.argument(0), kind);
    }
    List<Value> values = new ArrayList<>(call.count());
    call.arguments().forEach(argument -> values.add(argument.value()));
    return Selections.asItsType(typed(kind, Items.of(JavaType.UNKNOWN, values).items()));
  }

  /** Members whose type, if they agree on one, is the whole's type argument. */
  static Items typed(String kind, List<Items.Item> items) {
    JavaType member = items.isEmpty() ? JavaType.UNKNOWN : items.getFirst().value().type();
    for (Items.Item item : items) {
      member = item.value().type().equals(member) ? member : JavaType.UNKNOWN;
    }
    return new Items(JavaType.of(kind, member), items);
  }

  static Items concat(String kind, Items first, Items second) {
    List<Items.Item> all = new ArrayList<>(first.items());
    all.addAll(second.items());
    return typed(kind, all);
  }

  /** What a function makes of each member of the receiver. */
  static Items map(Invocation call, UnaryOperator<Value> function) {
    Items mapped = call.machine().iteration().map(items(call), call.own(), function);
    return typed(call.self().type().name(), mapped.items());
  }

  /** The members of the sequences that a function makes of each member of the receiver. */
  static Items flatMap(Invocation call, UnaryOperator<Value> function) {
    List<Items.Item> all = new ArrayList<>();
    for (Items.Item outer : map(call, each -> itemsOf(call, function.apply(each))).items()) {
      for (Items.Item inner : ((Items) outer.value()).items()) {
        all.add(inner.only(outer.when().and(inner.when())));
      }
    }
    return typed(call.self().type().name(), all);
  }

  /** The members of the receiver that pass a test, each with what follows from that. */
  static Items filter(Invocation call, UnaryOperator<Value> test) {
    return flatMap(
        call,
        member -> {
          Value passes = test.apply(member);
          call.machine().events().use(passes, Event.ResultUse.Use.TESTED, call.own());
          return new Items(
              JavaType.UNKNOWN,
              Conditions.guards(passes, true, call.given(0).at()).stream()
                  .map(guards -> new Items.Item(member, new When(guards, List.of())))
                  .toList());
        });
  }

  /** The first member, which is null if there is none. */
  public static Value first(Invocation call, Value source) {
    Items items = itemsOf(call, source);
    if (items.items().isEmpty()) {
      return Boxes.none(call);
    }
    Items.Item first = items.items().getFirst();
    if (first.when().isAlways()) {
      return first.value();
    }
    Optional<Value.Result> rows = rowsBehind(items);
    Optional<Value> row = rows.map(all -> all.as(Value.Result.Aspect.ROW, first.value().type()));
    if (row.isPresent() && first.value() instanceof Value.Element) {
      return row.get();
    }
    Value missing =
        row.map(one -> Operators.isNull(one, call.own()))
            .orElseGet(() -> call.unknown(JavaType.BOOLEAN));
    List<Choice.Alternative> alternatives = new ArrayList<>();
    alternatives.add(
        new Choice.Alternative(List.of(new Guard(missing, true, call.own())), Boxes.none(call)));
    for (Items.Item item : items.items()) {
      List<Guard> guards = new ArrayList<>(item.when().guards());
      guards.add(new Guard(missing, false, call.own()));
      alternatives.add(new Choice.Alternative(guards, item.value()));
    }
    return Choices.of(alternatives);
  }

  /** The answer that has one row for each member. */
  private static Optional<Value.Result> rowsBehind(Items items) {
    When when = items.items().size() == 1 ? items.items().getFirst().when() : When.ALWAYS;
    return when.guards().isEmpty()
            && when.loops().size() == 1
            && when.loops().getFirst().variable() instanceof Value.Element row
            && row.source() instanceof Value.Result rows
        ? Optional.of(rows)
        : Optional.empty();
  }

  /** The test of whether the receiver has a member. */
  public static Value hasAny(Invocation call) {
    Items items = items(call);
    if (items.items().isEmpty() || items.items().stream().anyMatch(it -> it.when().isAlways())) {
      return call.constant(!items.items().isEmpty());
    }
    return rowsBehind(items)
        .<Value>map(rows -> rows.as(Value.Result.Aspect.EXISTS, JavaType.BOOLEAN))
        .orElseGet(() ->
            Weight.computed(
                "hasAny",
                List.of(call.machine().heap().freeze(call.self())),
                JavaType.BOOLEAN,
                call.at()));
  }

  public static Value isEmpty(Invocation call) {
    return Operators.not(hasAny(call), call.at());
  }

  static Value size(Invocation call) {
    return call.receiver() instanceof Items items && items.isExact()
        ? call.constant(items.items().size())
        : call.computed(JavaType.INT);
  }

  /** Runs the first argument for each member, and gives the receiver. */
  static Value forEach(Invocation call) {
    map(call, member -> call.accept(0, member));
    return call.self();
  }
}
