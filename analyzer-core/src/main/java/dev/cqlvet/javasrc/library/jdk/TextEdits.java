package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Flow;
import dev.cqlvet.javasrc.value.Variants;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The methods that cut or change a text. What is left of it keeps its place in the source. */
final class TextEdits {

  private TextEdits() {}

  static Text textOf(Invocation call) {
    return call.machine().strings().of(call.self(), call.at());
  }

  /**
   * Edits each text that the receiver can be. Where an edit gives nothing, the outcome is a hole.
   */
  static Value edit(Invocation call, Function<Text, Optional<Text>> change) {
    Value unknown = call.computed(JavaType.STRING);
    if (!(call.receiver() instanceof Text whole) || isLoneHole(whole)) {
      return unknown;
    }
    List<Choice.Alternative> edited = new ArrayList<>();
    for (Variants.Variant each : Variants.of(whole, call.machine().flow().guards())) {
      Value text = change.apply(each.text()).<Value>map(done -> done).orElse(unknown);
      edited.add(new Choice.Alternative(each.guards(), text));
    }
    return edited.size() == 1 ? edited.getFirst().value() : Variants.rejoin(edited, whole.origin());
  }

  static boolean isLoneHole(Text text) {
    return text.segments().size() == 1
        && text.segments().getFirst() instanceof Text.Hole hole
        && !(hole.value() instanceof Choice);
  }

  static Value trim(Invocation call) {
    return edit(
        call,
        text ->
            Optional.of(
                switch (call.name()) {
                  case "stripLeading" -> strippedLeading(text);
                  case "stripTrailing" -> strippedTrailing(text);
                  default -> strippedLeading(strippedTrailing(text));
                }));
  }

  static Text strippedLeading(Text text) {
    return text.slice(text.length() - text.characters().stripLeading().length(), text.length());
  }

  private static Text strippedTrailing(Text text) {
    return text.slice(0, text.characters().stripTrailing().length());
  }

  static Value recase(Invocation call, UnaryOperator<String> change) {
    return edit(
        call,
        text -> {
          List<Text.Segment> segments = new ArrayList<>(text.segments());
          segments.replaceAll(each ->
              each instanceof Text.Known(MappedText.Piece piece)
                  ? new Text.Known(
                      new MappedText.Generated(change.apply(piece.text()), piece.span()))
                  : each);
          return Optional.of(new Text(segments, text.origin()));
        });
  }

  static Value substring(Invocation call) {
    return edit(
        call,
        text -> {
          int length = text.characters().length();
          int from = offset(call, 0, text);
          int to = call.count() == 1 ? length : offset(call, 1, text);
          return from < 0 || to < from ? Optional.empty() : Optional.of(text.slice(from, to));
        });
  }

  /** Cuts the end off a builder, as code does that has appended one separator too many. */
  static Value shorten(Invocation call) {
    if (call.name().equals("setLength") && call.argument(0).number().equals(OptionalLong.of(0))) {
      return call.update(textOf(call).slice(0, 0));
    }
    Value shorter =
        edit(
            call,
            text -> {
              int length = text.characters().length();
              int from = offset(call, 0, text);
              int to =
                  switch (call.name()) {
                    case "setLength" -> length;
                    case "delete" -> offset(call, 1, text);
                    default -> from + 1;
                  };
              return from < 0 || to < from
                  ? Optional.empty()
                  : Optional.of(text.slice(0, from).plus(text.slice(to, length)));
            });
    return call.update(Text.of(shorter, call.at()));
  }

  static Value insert(Invocation call) {
    Value longer =
        edit(
            call,
            text -> {
              int at = call.count() == 2 ? offset(call, 0, text) : -1;
              return at < 0
                  ? Optional.empty()
                  : Optional.of(
                      text.slice(0, at).plus(call.text(1)).plus(text.slice(at, text.length())));
            });
    return call.update(Text.of(longer, call.at()));
  }

  /**
   * An argument as an offset, or -1. It is known if no hole lies between it and the end that it
   * counts from. What a loop has appended stays a hole, with its last characters or without.
   */
  private static int offset(Invocation call, int index, Text text) {
    Value given = call.machine().flow().narrow(call.argument(index));
    String characters = text.characters();
    long number = given.number().orElse(-1);
    if (number >= 0) {
      int hole = characters.indexOf(MappedText.HOLE);
      return number <= (hole < 0 ? characters.length() : hole) ? (int) number : -1;
    }
    long back = fromEnd(given, call.machine().flow());
    int known = characters.length() - characters.lastIndexOf(MappedText.HOLE) - 1;
    if (back < 0 || (back > known && known > 0)) {
      return -1;
    }
    return characters.length() - (int) Math.min(back, known);
  }

  /** The {@code n} of {@code length() - n}, or -1. */
  private static long fromEnd(Value offset, Flow flow) {
    if (offset instanceof Value.Computed difference
        && difference.operator().equals("-")
        && isLength(flow.narrow(difference.operands().getFirst()))) {
      return difference.operands().getLast().number().orElse(-1);
    }
    return isLength(offset) ? 0 : -1;
  }

  private static boolean isLength(Value value) {
    return value instanceof Value.Computed call && call.operator().startsWith("length");
  }

  /** A change that is not followed: nothing is known of the text any more. */
  static Value scramble(Invocation call) {
    return call.update(Text.of(call.computed(JavaType.STRING), call.at()));
  }
}
