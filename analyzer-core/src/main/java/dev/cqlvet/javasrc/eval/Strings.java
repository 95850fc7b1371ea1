package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Converts values to text, and keeps texts within a limit. */
public final class Strings {
  /** How many pieces a text may have. */
  static final int MAX_PIECES = 20_000;

  /** How many members of a joined list may be there on some paths only. */
  private static final int MAX_OPTIONAL = 12;

  private final Machine machine;

  Strings(Machine machine) {
    this.machine = machine;
  }

  /** What Java's string conversion makes of a value. A choice stays one hole until it is sent. */
  public Text of(Value value, Span at) {
    return Text.of(Choices.map(machine.heap().content(value), each -> convert(each, at)), at);
  }

  private Value convert(Value value, Span at) {
    if (value instanceof Text) {
      return value;
    }
    if (value instanceof Value.Constant) {
      return Text.of(value, at);
    }
    if (value instanceof Value.Named
        || (value instanceof Value.Opaque && value.type().involvesCassandra())
        || machine.heap().isFresh(value)) {
      Value text =
          new Invocation(machine, value, "toString", List.of(), Invocation.Site.of(at)).perform();
      if (text instanceof Text) {
        return text;
      }
    }
    return machine.heap().freeze(value);
  }

  /** The texts in a row; past the limit, a hole. */
  public Text join(List<Text> texts, Span origin) {
    int pieces = 0;
    for (Text text : texts) {
      pieces += text.segments().size();
    }
    if (pieces > MAX_PIECES) {
      machine.world().limit(origin, "a string is joined from more than " + MAX_PIECES + " pieces");
      return Text.of(machine.unknown(JavaType.STRING, origin), origin);
    }
    return Text.join(texts, origin);
  }

  /** The members of a collection with a separator between them; a hole if they are not known. */
  public Text join(Value members, Text separator, Span at) {
    if (!(machine.heap().content(members) instanceof Items items) || !isCountable(items)) {
      List<Value> sources = List.of(machine.heap().freeze(members));
      return Text.of(Weight.computed("join", sources, JavaType.STRING, at), at);
    }
    return joinFrom(items.items(), separator, at);
  }

  private static boolean isCountable(Items items) {
    return items.items().stream().allMatch(item -> item.when().loops().isEmpty())
        && items.items().stream().filter(item -> !item.when().isAlways()).count() <= MAX_OPTIONAL;
  }

  /** Code takes care not to send an empty list, so the last member that can be first is. */
  private Text joinFrom(List<Items.Item> items, Text separator, Span at) {
    if (items.isEmpty()) {
      return join(List.of(), at);
    }
    List<Items.Item> rest = items.subList(1, items.size());
    List<Text> texts = new ArrayList<>(List.of(of(items.getFirst().value(), at)));
    for (Items.Item item : rest) {
      Text next = separator.plus(of(item.value(), at));
      texts.add(item.when().isAlways() ? next : either(item, next, join(List.of(), at)));
    }
    return items.getFirst().when().isAlways() || rest.isEmpty()
        ? join(texts, at)
        : either(items.getFirst(), join(texts, at), joinFrom(rest, separator, at));
  }

  /** One text where a member is there, and another where it is not. */
  private static Text either(Items.Item member, Text with, Text without) {
    List<Guard> guards = member.when().guards();
    List<Guard> opposite = guards.size() == 1 ? List.of(guards.getFirst().negated()) : List.of();
    return Text.of(
        new Choice(
            List.of(
                new Choice.Alternative(guards, with), new Choice.Alternative(opposite, without))),
        without.origin());
  }
}
