package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Buildable;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.javasrc.value.Spelling;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Takes whatever is handed to a driver as a statement. */
public final class Requests {
  private Requests() {}

  /** The statements that a value can be, each with the tests that lead to it. */
  public static List<Spelling.Form> alternatives(Invocation call, Argument given, Api api) {
    List<Spelling.Form> forms = new ArrayList<>();
    Value value = call.machine().flow().narrow(call.machine().heap().content(given.value()));
    for (Choice.Alternative each : Choice.alternativesOf(known(value))) {
      forms.add(new Spelling.Form(of(each.value(), api, given.at()), each.guards()));
    }
    return forms;
  }

  /**
   * Evaluates something for each statement that a value can be, under the tests that lead to it.
   */
  public static Value each(
      Invocation call, Argument given, Api api, Function<Statement, Value> action) {
    return call.machine()
        .flow()
        .each(
            known(call.machine().heap().content(given.value())),
            value -> action.apply(of(value, api, given.at())));
  }

  /** A statement is not null by the time that it is sent, and a cache holds what was put in it. */
  private static Value known(Value value) {
    List<Choice.Alternative> known = new ArrayList<>(Choice.alternativesOf(value));
    known.removeIf(each -> each.value() instanceof Value.Null || isUnknownObject(each.value()));
    return known.isEmpty() ? Choices.withoutNull(value) : Choices.of(known);
  }

  private static boolean isUnknownObject(Value value) {
    if (value instanceof Sendable sendable && sendable.statement().isUnread()) {
      return isUnknownObject(sendable.statement().text().parts().getFirst());
    }
    return Operators.isSymbolic(value) && value.type().involvesCassandra();
  }

  /** The statement that a value, which is no choice, stands for. */
  public static Statement of(Value value, Api api, Span at) {
    Optional<Statement> plain = plain(value);
    if (plain.isPresent()) {
      return plain.get();
    }
    if (value.type().equals(JavaType.STRING)) {
      return Statement.of(api, Statement.Form.SIMPLE, Text.of(value, at));
    }
    List<Statement> inside = value.parts().stream().flatMap(it -> plain(it).stream()).toList();
    return (value instanceof Value.Computed && inside.size() == 1
            ? inside.getFirst()
            : unread(value, api, at))
        .exposed();
  }

  private static Optional<Statement> plain(Value value) {
    return switch (value) {
      case Sendable sendable -> Optional.of(sendable.statement());
      case Buildable chain -> chain.statement();
      default -> Optional.empty();
    };
  }

  private static Statement unread(Value value, Api api, Span at) {
    String type = value.type().simpleName();
    if (type.startsWith("Batch") && !type.startsWith("Batchable")) {
      return Statement.of(api, Statement.Form.BATCH, new Text(List.of(), at));
    }
    return Spelling.preparedUnseen(value)
        .map(text -> Statement.of(api, Statement.Form.PREPARED, text))
        .orElseGet(() -> Statement.of(api, Statement.Form.SIMPLE, Text.of(value, at)));
  }
}
