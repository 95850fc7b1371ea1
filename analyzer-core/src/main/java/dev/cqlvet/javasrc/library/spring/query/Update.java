package dev.cqlvet.javasrc.library.spring.query;

import static dev.cqlvet.javasrc.library.spring.query.Assignment.Operation.ADD;
import static dev.cqlvet.javasrc.library.spring.query.Assignment.Operation.DECREMENT;
import static dev.cqlvet.javasrc.library.spring.query.Assignment.Operation.PREPEND;
import static dev.cqlvet.javasrc.library.spring.query.Assignment.Operation.REMOVE;
import static dev.cqlvet.javasrc.library.spring.query.Assignment.Operation.SET;
import static dev.cqlvet.javasrc.library.spring.query.Assignment.Operation.SET_ELEMENT;
import static dev.cqlvet.javasrc.library.spring.query.Assignment.Operation.UNREAD;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Arguments;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.javasrc.library.spring.query.Assignment.Operation;
import dev.cqlvet.javasrc.value.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spring's description of a SET clause. */
public record Update(List<Assignment> all) implements Value.Opaque {
  private static final JavaType TYPE = JavaType.of(Packages.QUERY + ".Update");
  private static final JavaType PENDING = JavaType.of(TYPE.name() + ".SetBuilder");

  /** An assignment that waits for its value, perhaps with the index or key that it goes to. */
  private record Pending(JavaType type, Update before, Reference column, List<Argument> place)
      implements Value.Opaque {}

  public static void declare(Library library) {
    library
        .family()
        .in(Packages.QUERY, "Update")
        .on("empty", _ -> new Update(List.of()))
        .on(
            "update set",
            call -> call.count() == 1 ? pending(call) : direct(call, SET, call.given(1)))
        .on("addTo removeFrom", Update::pending)
        .on("remove", call -> direct(call, REMOVE, Arguments.listOf(call, List.of(call.given(1)))))
        .on("clear", call -> direct(call, SET, Arguments.listOf(call, List.of())))
        .on("increment", call -> direct(call, ADD, amount(call)))
        .on("decrement", call -> direct(call, DECREMENT, amount(call)));
    library
        .family()
        .in(Packages.QUERY, "Update.SetBuilder Update.SetValueBuilder")
        .in(Packages.QUERY, "Update.AddToBuilder Update.RemoveFromBuilder")
        .on("atIndex atKey", Update::place)
        .on("to", finish(SET_ELEMENT, call -> call.given(0)))
        .on("append", finish(ADD, call -> Arguments.listOf(call, call.arguments())))
        .on("appendAll", finish(ADD, Arguments::list))
        .on("prepend", finish(PREPEND, call -> Arguments.listOf(call, call.arguments())))
        .on("prependAll", finish(PREPEND, Arguments::list))
        .on("entry", finish(ADD, Update::entry))
        .on("addAll", finish(ADD, call -> call.given(0)))
        .on("value", finish(REMOVE, call -> Arguments.listOf(call, call.arguments())))
        .on("values", finish(REMOVE, Arguments::list));
  }

  /** The update that an argument is; a hole if it is not known. */
  public static Update of(Argument given) {
    return given.value() instanceof Update known
        ? known
        : new Update(List.of(new Assignment(UNREAD, new Reference(given), List.of(), given.at())));
  }

  private static Update before(Invocation call) {
    return call.isStatic() ? new Update(List.of()) : of(new Argument(call.self(), call.at()));
  }

  private static Value pending(Invocation call) {
    return new Pending(PENDING, before(call), new Reference(call.given(0)), List.of());
  }

  private static @Nullable Value place(Invocation call) {
    return call.self() instanceof Pending it
        ? new Pending(PENDING, it.before, it.column, List.of(call.given(0)))
        : null;
  }

  private static Value direct(Invocation call, Operation operation, Argument value) {
    Assignment assignment =
        new Assignment(operation, new Reference(call.given(0)), List.of(value), call.own());
    return before(call).with(assignment);
  }

  private static Library.Handler finish(Operation operation, Function<Invocation, Argument> value) {
    return call -> {
      if (!(call.self() instanceof Pending it)) {
        return null;
      }
      List<Argument> values =
          Stream.concat(it.place.stream(), Stream.of(value.apply(call))).toList();
      return it.before.with(new Assignment(operation, it.column, values, call.own()));
    };
  }

  private static Argument amount(Invocation call) {
    return call.count() > 1 ? call.given(1) : new Argument(call.constant(1L), call.own());
  }

  private static Argument entry(Invocation call) {
    Value entry = new Entry(call.given(0).value(), call.given(1).value());
    return new Argument(Items.of(JavaType.of("java.util.Map"), List.of(entry)), call.own());
  }

  @Override
  public JavaType type() {
    return TYPE;
  }

  private Update with(Assignment last) {
    List<Assignment> kept = new ArrayList<>(all);
    kept.removeIf(last::overrides);
    kept.add(last);
    return new Update(kept);
  }

  List<Clause> assignments(Crud crud) {
    return all.stream().map(assignment -> assignment.in(crud)).toList();
  }

  Options options(Crud crud) {
    return all.stream()
        .filter(Assignment::isUnsafe)
        .findFirst()
        .map(it -> Options.NONE.with(Options.idempotent(false, it.at())))
        .orElse(Options.NONE);
  }
}
