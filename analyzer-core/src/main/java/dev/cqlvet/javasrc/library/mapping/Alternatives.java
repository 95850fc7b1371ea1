package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Evaluates a call once for each object that an argument may be. */
public final class Alternatives {
  /** Each test doubles the evaluations. */
  private static final int MAX_TESTS = 5;

  private Alternatives() {}

  /**
   * A handler that sees neither a choice of options or queries, nor one that a list only may have.
   */
  public static Library.Handler split(Function<Invocation, Value> handler) {
    return call -> each(call, handler);
  }

  public static Value each(Invocation call, Function<Invocation, Value> handler) {
    return from(0, call, handler);
  }

  private static Value from(int first, Invocation call, Function<Invocation, Value> handler) {
    for (int i = first; i < call.count(); i++) {
      Value given = call.argument(i);
      int index = i;
      if (given instanceof Choice choice && holdsLibraryObject(call, choice)) {
        return call.machine()
            .flow()
            .each(choice, one -> from(index + 1, with(call, index, one), handler));
      }
      if (given instanceof Items items
          && holdsLibraryObject(call, items)
          && decided(items) instanceof Choice choice) {
        return call.machine()
            .flow()
            .each(choice, one -> from(index, with(call, index, one), handler));
      }
    }
    return handler.apply(call);
  }

  /** The collection after each outcome of the first test that one of its members depends on. */
  private static Value decided(Items items) {
    List<Guard> tests =
        items.items().stream().flatMap(item -> item.when().guards().stream()).distinct().toList();
    if (tests.isEmpty()
        || tests.size() > MAX_TESTS
        || items.items().stream().anyMatch(item -> !item.when().loops().isEmpty())) {
      return items;
    }
    return new Choice(
        List.of(after(tests.getFirst(), items), after(tests.getFirst().negated(), items)));
  }

  private static Choice.Alternative after(Guard outcome, Items items) {
    List<Items.Item> kept = new ArrayList<>();
    for (Items.Item item : items.items()) {
      List<Guard> guards = item.when().guards();
      if (guards.stream().noneMatch(outcome::contradicts)) {
        List<Guard> open = guards.stream().filter(guard -> !guard.hasConditionOf(outcome)).toList();
        kept.add(item.only(new When(open, List.of())));
      }
    }
    return new Choice.Alternative(List.of(outcome), new Items(items.type(), kept));
  }

  private static boolean holdsLibraryObject(Invocation call, Value whole) {
    return whole.parts().stream()
        .anyMatch(part -> part instanceof Value.Opaque && call.machine().find(part.type()) == null);
  }

  private static Invocation with(Invocation call, int index, Value value) {
    List<Argument> arguments = new ArrayList<>(call.arguments());
    Argument old = arguments.get(index);
    arguments.set(index, new Argument(value, old.at(), old.label()));
    return call.as(call.self(), call.name(), arguments);
  }
}
