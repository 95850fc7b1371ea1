package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Heap;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.value.Entry;
import java.util.ArrayList;
import java.util.List;

/** Gives a statement the values of its markers. */
public final class Bindings {
  private Bindings() {}

  /** Binds the arguments from an index on by position, as a variadic method takes them. */
  public static Statement positional(Statement statement, Invocation call, int from) {
    List<Argument> given = call.arguments().subList(Math.min(from, call.count()), call.count());
    JavaType only = given.size() == 1 ? call.argument(from).type() : JavaType.STRING;
    if (only.isArray() && !only.argument(0).name().equals("byte")) {
      return members(statement, call, from);
    }
    Statement bound = inOrder(statement, call, given);
    return only.isKnown() ? bound : bound.with(Statement.Gap.BINDINGS);
  }

  /** Binds the members of the array or collection that is the last argument, by position. */
  static Statement members(Statement statement, Invocation call, int index) {
    if (!(call.argument(index) instanceof Items items) || call.count() > index + 1) {
      return statement.with(Statement.Gap.BINDINGS);
    }
    List<Items.Item> certain =
        items.items().stream().takeWhile(it -> it.when().isAlways()).toList();
    Argument given = call.given(index);
    Statement bound =
        inOrder(
            statement,
            call,
            call.machine()
                .heap()
                .membersOf(given.value(), new Items(items.type(), certain), given.at()));
    return items.isExact() ? bound : bound.with(Statement.Gap.BINDINGS);
  }

  /** Places follow those that are bound already, and are unknown after a conditional one. */
  static Statement inOrder(Statement statement, Invocation call, List<Argument> values) {
    List<Binding> all = new ArrayList<>(statement.bindings());
    if (all.stream().anyMatch(each -> !each.when().isAlways())) {
      return statement.with(Statement.Gap.BINDINGS);
    }
    for (Argument value : values) {
      all.add(of(call, call.constant(all.size()), value, value.value().type()));
    }
    return statement.withParts(all, statement.settings(), statement.members());
  }

  /** Binds the entries of the map at an index, by name. */
  public static Statement named(Statement statement, Invocation call, int index) {
    if (!(call.argument(index) instanceof Items entries)) {
      return statement.with(Statement.Gap.BINDINGS);
    }
    Statement bound = statement;
    for (Items.Item item : entries.items()) {
      if (item.value() instanceof Entry(Value key, Value value)) {
        Argument given = new Argument(value, call.given(index).at());
        bound = bound.with(of(call, key, given, value.type()).only(item.when()));
      } else {
        bound = bound.with(Statement.Gap.BINDINGS);
      }
    }
    return bound;
  }

  /** Binds what follows a statement's text: one map by name, or else values by position. */
  public static Statement values(Statement statement, Invocation call, int from) {
    return call.count() == from + 1 && call.argument(from).type().name().endsWith("Map")
        ? named(statement, call, from)
        : positional(statement, call, from);
  }

  public static Binding of(Invocation call, Value marker, Argument value, JavaType type) {
    Heap heap = call.machine().heap();
    JavaClass own = call.machine().find(type);
    if (own != null) {
      call.machine().world().observations().used(own);
    }
    return new Binding(
        markerOf(heap.freeze(marker)),
        heap.freeze(value.value()),
        type,
        value.label(),
        value.at(),
        call.own(),
        When.ALWAYS);
  }

  /** A {@code CqlIdentifier} stands for its name. */
  static Value markerOf(Value value) {
    return value instanceof Identifier identifier ? identifier.cql() : value;
  }
}
