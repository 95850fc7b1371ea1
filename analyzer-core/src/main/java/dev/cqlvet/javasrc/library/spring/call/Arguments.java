package dev.cqlvet.javasrc.library.spring.call;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Iteration;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.jdk.Sequences;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads the arguments that Spring takes in several forms: one by one, in a collection, as a class.
 */
public final class Arguments {
  private Arguments() {}

  public static boolean isClass(Argument given) {
    return given.value().type().name().equals("java.lang.Class");
  }

  /** The type whose class an argument is. */
  public static JavaType typeNamedBy(Argument given) {
    return given.value().type().argument(0);
  }

  /** All of them, as one collection. */
  public static Argument list(Invocation call) {
    return call.count() == 1 && (isMany(call, 0) || !call.argument(0).type().isKnown())
        ? call.given(0)
        : listOf(call, call.arguments());
  }

  public static Argument listOf(Invocation call, List<Argument> members) {
    Items items =
        Items.of(JavaType.of(Sequences.LIST), members.stream().map(Argument::value).toList());
    return new Argument(items, members.size() == 1 ? members.getFirst().at() : call.own());
  }

  /** Whether an argument is a collection or a publisher, and not one entity. */
  public static boolean isMany(Invocation call, int index) {
    Value given = call.argument(index);
    return call.machine().iteration().isCollection(given) || isPublisher(given.type());
  }

  public static boolean isPublisher(JavaType type) {
    return Set.of("Flux", "Mono", "Publisher").contains(type.simpleName());
  }

  /** Evaluates something for each member of an argument, and gives the outcomes. */
  public static Items each(Invocation call, Argument many, Function<Argument, Value> action) {
    Iteration iteration = call.machine().iteration();
    return iteration.map(
        iteration.itemsOf(many.value(), call.own()),
        call.own(),
        member -> action.apply(new Argument(member, many.at())));
  }
}
