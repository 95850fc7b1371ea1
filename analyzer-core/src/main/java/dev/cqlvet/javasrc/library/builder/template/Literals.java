package dev.cqlvet.javasrc.library.builder.template;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Chain;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import dev.cqlvet.javasrc.library.builder.chain.Pending;
import dev.cqlvet.javasrc.library.builder.chain.Trait;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Set;

/** Writes the arguments that are data. What is not constant is a hole that holds the value. */
final class Literals {

  private Literals() {}

  static Fragment hole(Argument argument, Invocation call) {
    return Fragment.of(Text.quoted(call.machine().heap().freeze(argument.value()), argument.at()));
  }

  static Fragment literal(Argument argument, Invocation call) {
    Span at = argument.at();
    return switch (argument.value()) {
      case Fragment fragment -> fragment;
      case Value.Null _ -> Fragment.of("NULL", at);
      case Value.Constant(Object constant, Span _) when !(constant instanceof Character) ->
          Fragment.of(constant.toString(), at);
      case Text text when text.parts().isEmpty() ->
          Fragment.of(Words.string(text.characters()), at);
      case Items items when items.isExact() -> collection(argument, call);
      case Value other when other.type().simpleName().equals("BindMarker") ->
          Spellings.unread(argument, call).with(Set.of(Trait.MARKER));
      default -> hole(argument, call);
    };
  }

  private static Fragment collection(Argument argument, Invocation call) {
    String type = argument.value().type().simpleName();
    Writer writer = new Writer(call);
    if (type.endsWith("Map")) {
      return writer.add("{").add(entries(argument, Notation.LITERAL, call)).add("}").fragment();
    }
    if (!type.endsWith("List") && !type.endsWith("Set")) {
      return hole(argument, call);
    }
    String brackets = type.endsWith("List") ? "[]" : "{}";
    return writer
        .add(brackets.substring(0, 1))
        .list(List.of(argument), Notation.LITERAL)
        .add(brackets.substring(1))
        .fragment();
  }

  static Fragment entries(Argument map, Notation notation, Invocation call) {
    if (!(map.value() instanceof Items items && items.isExact())) {
      return Spellings.unread(map, call);
    }
    Writer writer = new Writer(call);
    String separator = "";
    for (Members.Group entry : Members.entries(map, call)) {
      writer.add(separator).add(notation.write(entry.arguments().getFirst(), call));
      writer.add(": ").add(notation.write(entry.arguments().getLast(), call));
      separator = ", ";
    }
    return writer.fragment();
  }

  /** The builders put a string in quotes here without escaping it. */
  static Fragment option(Argument argument, Invocation call) {
    return switch (argument.value()) {
      case Chain map ->
          map.text(Pending.Style.LITERALS).map(Fragment::of).orElseGet(() -> hole(argument, call));
      case Text _, Value.Named _ ->
          new Writer(call).add("'").add(Spellings.raw(argument, call)).add("'").fragment();
      case Items items when items.isExact() ->
          new Writer(call)
              .add("{")
              .add(entries(argument, Notation.OPTION, call))
              .add("}")
              .fragment();
      default -> literal(argument, call);
    };
  }

  static Fragment tuple(Argument argument, Invocation call) {
    List<Argument> members = Members.exactly(List.of(argument), call).orElse(List.of());
    if (members.size() == 1 && Notation.MARKER.fits(members.getFirst().value())) {
      return Spellings.term(members.getFirst(), call);
    }
    return new Writer(call).add("(").list(List.of(argument), Notation.VALUE).add(")").fragment();
  }

  /** A value as driver 3 takes it: see {@link Passage}. */
  static Fragment value(Argument argument, Invocation call) {
    Fragment literal = literal(argument, call);
    Value value = call.machine().heap().freeze(argument.value());
    Passage passage = Passage.of(value);
    if (passage == Passage.BESIDE) {
      Argument frozen = new Argument(value, argument.at(), argument.label());
      return Fragment.of(
          Text.quoted(new Pending(frozen, literal.text(), call.own()), argument.at()));
    }
    // A raw hole says that the markers cannot be counted.
    boolean mayBeMarker =
        passage == Passage.UNKNOWN
            && Operators.isSymbolic(value)
            && Passage.isVague(value.type())
            && !(value instanceof Value.Element);
    return mayBeMarker ? Fragment.of(Text.of(value, argument.at())) : literal;
  }
}
