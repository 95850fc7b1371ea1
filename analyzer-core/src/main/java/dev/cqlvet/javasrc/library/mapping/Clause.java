package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A piece of CQL, with the values for the markers in it. */
public record Clause(Text text, List<Slot> slots) {
  /** A value for the marker of this name, or else for the next by position. */
  public record Slot(Optional<Value> name, Argument value) {}

  public static Clause of(Text text) {
    return new Clause(text, List.of());
  }

  public static Clause of(String words, Span at) {
    return of(Text.generated(words, at));
  }

  private static Clause none(Span at) {
    return of(new Text(List.of(), at));
  }

  /** Something that only the run decides. */
  public static Clause unknown(Invocation call, Span at) {
    return of(Text.of(call.unknown(JavaType.UNKNOWN), at));
  }

  /** Something that could not be read. Where a caller supplies it, the caller is looked for. */
  public static Clause unread(Invocation call, Argument given) {
    Value value = call.machine().heap().freeze(given.value());
    Value source = Operators.isSymbolic(value) ? value : call.unknown(value.type());
    return of(Text.of(source, given.at()));
  }

  /** {@code ?}, and its value. */
  public static Clause marker(Argument value, Span at) {
    return new Clause(Text.generated("?", at), List.of(new Slot(Optional.empty(), value)));
  }

  /** A number. One that is written out stays so: {@code USING TTL 0} says that it is meant. */
  public static Clause amount(Argument value) {
    return value.value() instanceof Value.Constant literal && literal.at().equals(value.at())
        ? of(Text.of(literal, value.at()))
        : marker(value, value.at());
  }

  /** A pattern with one of the parts in place of each {@code %s}. */
  public static Clause format(Span at, String pattern, Clause... parts) {
    List<Clause> all = new ArrayList<>();
    int from = 0;
    for (Clause part : parts) {
      int gap = pattern.indexOf("%s", from);
      all.add(gap == from ? none(at) : of(pattern.substring(from, gap), at));
      all.add(part);
      from = gap + 2;
    }
    all.add(from == pattern.length() ? none(at) : of(pattern.substring(from), at));
    return concat(all, at);
  }

  /** The parts after a keyword, each with its separator at its own place; nothing for no parts. */
  public static Clause list(String keyword, String separator, List<Clause> parts, Span at) {
    List<Clause> all = new ArrayList<>();
    for (Clause part : parts) {
      String lead = all.isEmpty() ? keyword : separator;
      all.add(format(part.text.origin(), lead + "%s", part));
    }
    return concat(all, at);
  }

  public static Clause concat(List<Clause> parts, Span at) {
    List<Text> texts = new ArrayList<>();
    List<Slot> slots = new ArrayList<>();
    for (Clause part : parts) {
      texts.add(part.text);
      slots.addAll(part.slots);
    }
    return new Clause(Text.join(texts, at), slots);
  }

  /** The same text, with a value for the marker of a name. */
  public Clause binding(Value name, Argument value) {
    List<Slot> more = new ArrayList<>(slots);
    more.add(new Slot(Optional.of(name), value));
    return new Clause(text, more);
  }

  /** The statement that a call makes of it. */
  public Statement statement(Invocation call, Api api) {
    return Statement.of(api, Statement.Form.BOUND, text)
        .withParts(bindings(call), List.of(), List.of());
  }

  /** Its values, as a call binds them. */
  private List<Binding> bindings(Invocation call) {
    List<Binding> bindings = new ArrayList<>();
    for (Slot slot : slots) {
      Argument given = slot.value();
      Value marker = slot.name().orElse(new Value.Constant(bindings.size(), given.at()));
      bindings.add(Bindings.of(call, marker, given, given.value().type()));
    }
    return bindings;
  }
}
