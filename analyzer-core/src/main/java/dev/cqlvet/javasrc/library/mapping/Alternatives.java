package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Evaluates a call once for each object that an argument may be. */
public final class Alternatives {
  private Alternatives() {}

  /** A handler that never sees a choice of options, queries or statements. */
  public static Library.Handler split(Function<Invocation, Value> handler) {
    return call -> each(call, handler);
  }

  public static Value each(Invocation call, Function<Invocation, Value> handler) {
    return from(0, call, handler);
  }

  private static Value from(int first, Invocation call, Function<Invocation, Value> handler) {
    for (int i = first; i < call.count(); i++) {
      if (call.argument(i) instanceof Choice choice
          && choice.parts().stream().anyMatch(part -> isLibraryObject(call, part))) {
        int index = i;
        return call.machine()
            .flow()
            .each(choice, one -> from(index + 1, with(call, index, one), handler));
      }
    }
    return handler.apply(call);
  }

  private static boolean isLibraryObject(Invocation call, Value value) {
    return value instanceof Value.Opaque && call.machine().find(value.type()) == null;
  }

  private static Invocation with(Invocation call, int index, Value value) {
    List<Argument> arguments = new ArrayList<>(call.arguments());
    Argument old = arguments.get(index);
    arguments.set(index, new Argument(value, old.at(), old.label()));
    return call.as(call.self(), call.name(), arguments);
  }
}
