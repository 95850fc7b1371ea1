package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways to join texts with a separator. */
final class JoinMethods {
  /** How many copies of one thing are spelled out. */
  static final int MAX_COPIES = 300;

  /** A string joiner is a list whose first members are its separator, prefix and suffix. */
  private static final int FRAME = 3;

  /** Guava's joiner, or the collector that joins. */
  record Joining(JavaType type, Text separator, Text prefix, Text suffix) implements Value.Opaque {
    Value join(Invocation call, Value members) {
      Text joined = call.machine().strings().join(members, separator, call.at());
      return call.machine().strings().join(List.of(prefix, joined, suffix), call.at());
    }
  }

  private JoinMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("com.google.common.base", "Joiner")
        .on("on", JoinMethods::joining)
        .on("skipNulls", Handlers::self)
        .on(
            "join",
            call -> call.self() instanceof Joining with ? with.join(call, all(call, 0)) : null)
        .on("appendTo", JoinMethods::appendTo);
    library
        .family()
        .in("java.util", "StringJoiner")
        .on("new", JoinMethods::create)
        .on("add", JoinMethods::add)
        .on("toString", JoinMethods::finish);
  }

  static Joining joining(Invocation call) {
    Text none = new Text(List.of(), call.own());
    return new Joining(
        call.self().type(),
        call.count() > 0 ? call.text(0) : none,
        call.count() > 1 ? call.text(1) : none,
        call.count() > 2 ? call.text(2) : none);
  }

  /** The arguments from an index on; a lone one that is no text holds the members. */
  private static Value all(Invocation call, int from) {
    if (call.count() == from + 1 && !call.argument(from).type().equals(JavaType.STRING)) {
      return call.argument(from);
    }
    return Items.of(
        JavaType.UNKNOWN, call.arguments().stream().skip(from).map(Argument::value).toList());
  }

  static Value join(Invocation call) {
    return call.machine().strings().join(all(call, 1), call.text(0), call.at());
  }

  static @Nullable Value joinMembersFirst(Invocation call) {
    return call.count() == 2 && !call.argument(0).type().equals(JavaType.STRING)
        ? call.machine().strings().join(call.argument(0), call.text(1), call.at())
        : null;
  }

  private static @Nullable Value appendTo(Invocation call) {
    return call.self() instanceof Joining with
        ? call.as(
                Handlers.first(call),
                "append",
                List.of(new Argument(with.join(call, all(call, 1)), call.at())))
            .perform()
        : null;
  }

  private static Value create(Invocation call) {
    Joining with = joining(call);
    return call.allocate(
        Items.of(call.self().type(), List.of(with.separator(), with.prefix(), with.suffix())));
  }

  private static @Nullable Value add(Invocation call) {
    return call.receiver() instanceof Items ? CollectionMethods.add(call, call.text(0)) : null;
  }

  private static @Nullable Value finish(Invocation call) {
    if (!(call.receiver() instanceof Items all) || all.items().size() < FRAME) {
      return null;
    }
    List<Value> frame = all.parts();
    return new Joining(all.type(), (Text) frame.get(0), (Text) frame.get(1), (Text) frame.get(2))
        .join(call, new Items(all.type(), all.items().subList(FRAME, frame.size())));
  }
}
