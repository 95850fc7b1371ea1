package dev.cqlvet.javasrc.library.builder.template;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.value.Entry;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes apart the collections that a builder is given. */
public final class Members {
  /** The arguments for one clause, and the conditions under which there is one. */
  public record Group(List<Argument> arguments, When when) {}

  private Members() {}

  static boolean isCollection(Value value) {
    String name = value.type().simpleName();
    return value instanceof Items
        || value.type().isArray()
        || name.endsWith("List")
        || name.endsWith("Set")
        || name.equals("Collection")
        || name.equals("Iterable");
  }

  /** What a variadic method sees, if that is known exactly. */
  static Optional<List<Argument>> exactly(List<Argument> given, Invocation call) {
    Invocation alone = call.as(call.self(), call.name(), given);
    return given.size() == 1
            && isCollection(alone.argument(0))
            && !(alone.argument(0) instanceof Items)
        ? Optional.empty()
        : alone.spread(0);
  }

  /** Each value of a variadic call, or each member of its collection. */
  public static List<Group> each(Invocation call) {
    List<Group> groups = new ArrayList<>();
    Optional<List<Argument>> exact = exactly(call.arguments(), call);
    if (exact.isPresent()) {
      exact.get().forEach(member -> groups.add(new Group(List.of(member), When.ALWAYS)));
    } else {
      for (Items.Item item : items(call.given(0), call)) {
        groups.add(new Group(List.of(new Argument(item.value(), call.given(0).at())), item.when()));
      }
    }
    return groups;
  }

  /** The key and the value of each entry of a map. */
  public static List<Group> entries(Argument map, Invocation call) {
    List<Group> groups = new ArrayList<>();
    for (Items.Item item : items(map, call)) {
      List<Argument> both =
          List.of(part(item.value(), "key", map, call), part(item.value(), "value", map, call));
      groups.add(new Group(both, item.when()));
    }
    return groups;
  }

  private static Argument part(Value entry, String name, Argument map, Invocation call) {
    Value known = entry instanceof Entry pair ? pair.fields().get(name) : null;
    return new Argument(
        known != null ? known : call.machine().fields().readPath(entry, name, map.at()), map.at());
  }

  /** Each member of the first list, with the one at its place in the second. */
  public static List<Group> pairs(Invocation call) {
    List<Items.Item> names = items(call.given(0), call);
    List<Items.Item> values = items(call.given(1), call);
    Optional<List<Argument>> written = exactly(List.of(call.given(1)), call);
    List<Group> groups = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Span at = call.given(1).at();
      Argument value =
          names.size() != values.size()
              ? new Argument(
                  call.machine().iteration().at(call.given(1).value(), call.constant(i), at), at)
              : written.isPresent()
                  ? written.get().get(i)
                  : new Argument(values.get(i).value(), at);
      groups.add(
          new Group(
              List.of(new Argument(names.get(i).value(), call.given(0).at()), value),
              names.get(i).when()));
    }
    return groups;
  }

  private static List<Items.Item> items(Argument collection, Invocation call) {
    return call.machine().iteration().itemsOf(collection.value(), collection.at()).items();
  }
}
