package dev.cqlvet.javasrc.library.builder.template;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import dev.cqlvet.javasrc.library.driver.Identifier;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.TypeValue;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * Writes the arguments that are syntax: names, types and fragments. Known characters point at the
 * argument and are never editable, since a fix that is right for CQL would break a name.
 */
final class Spellings {
  /** Keeps choices of choices from doubling with each call. */
  private static final int MAX_CHOICE = 1000;

  private Spellings() {}

  /** Writes each alternative of an argument, and gives the choice among those texts. */
  static Fragment each(Argument argument, Invocation call, Function<Argument, Fragment> spelling) {
    if (!(call.machine().heap().content(argument.value()) instanceof Choice choice)) {
      return spelling.apply(argument);
    }
    List<Fragment> fragments = new ArrayList<>();
    List<Choice.Alternative> texts = new ArrayList<>();
    for (Choice.Alternative each : choice.alternatives()) {
      fragments.add(spelling.apply(new Argument(each.value(), argument.at(), argument.label())));
      texts.add(new Choice.Alternative(each.guards(), fragments.getLast().text()));
    }
    Choice whole = new Choice(texts);
    return Weight.exceeds(whole, MAX_CHOICE)
        ? unread(argument, call)
        : Fragment.holding(fragments, Text.of(whole, argument.at()));
  }

  static Fragment unread(Argument argument, Invocation call) {
    return Fragment.unread(List.of(call.machine().heap().freeze(argument.value())), argument.at());
  }

  static Fragment term(Argument argument, Invocation call) {
    return argument.value() instanceof Fragment fragment ? fragment : unread(argument, call);
  }

  static Fragment identifier(Argument argument, Invocation call) {
    return switch (argument.value()) {
      case Fragment fragment -> fragment;
      case Identifier(Text cql) -> identifier(new Argument(cql, argument.at()), call);
      case Text text -> Fragment.of(placed(text, argument.at(), Text.Quoting.DRIVER));
      case Value other -> {
        Value name = Operators.retyped(call.machine().heap().freeze(other), JavaType.STRING);
        yield Fragment.of(Text.quoted(name, argument.at()));
      }
    };
  }

  static Fragment name(Argument argument, Invocation call) {
    Optional<String> known = Text.constantOf(argument.value()).map(String::trim);
    if (known.isEmpty()) {
      return identifier(argument, call);
    }
    String name = known.get();
    boolean bare =
        name.startsWith("\"") || name.startsWith("token(") || name.matches("\\w+(\\[.+])?");
    return Fragment.of(bare ? name : '"' + name + '"', argument.at());
  }

  /** Driver 4's native types are constants. Imported on demand, {@code UUID} looks like a class. */
  static Fragment type(Argument argument, Invocation call) {
    String name =
        switch (argument.value()) {
          case Value.Named constant -> constant.name().toLowerCase(Locale.ROOT);
          case TypeValue(JavaType type) -> type.simpleName().toLowerCase(Locale.ROOT);
          default -> "";
        };
    return Words.isNativeType(name) ? Fragment.of(name, argument.at()) : term(argument, call);
  }

  static Fragment keyword(Argument argument, Invocation call) {
    return argument.value() instanceof Value.Named constant
        ? Fragment.of(Words.string(constant.name().toLowerCase(Locale.ROOT)), argument.at())
        : unread(argument, call);
  }

  static Fragment raw(Argument argument, Invocation call) {
    Span at = argument.at();
    return Fragment.of(
        argument.value() instanceof Value.Named constant
            ? Text.generated(constant.name(), at)
            : placed(call.machine().strings().of(argument.value(), at), at, Text.Quoting.RAW));
  }

  private static Text placed(Text text, Span at, Text.Quoting quoting) {
    List<Text.Segment> segments = new ArrayList<>();
    StringBuilder known = new StringBuilder();
    for (Text.Segment segment : text.segments()) {
      switch (segment) {
        case Text.Known(MappedText.Piece piece) -> known.append(piece.text());
        case Text.Hole hole -> {
          flush(known, at, segments);
          segments.add(
              hole.value() instanceof Choice
                  ? hole
                  : new Text.Hole(hole.value(), hole.at(), quoting));
        }
      }
    }
    flush(known, at, segments);
    return new Text(segments, at);
  }

  private static void flush(StringBuilder known, Span at, List<Text.Segment> segments) {
    if (!known.isEmpty()) {
      segments.add(new Text.Known(new MappedText.Generated(known.toString(), at)));
      known.setLength(0);
    }
  }
}
