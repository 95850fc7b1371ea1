package dev.cqlvet.javasrc.library.builder.chain;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.fact.When;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * A value that driver 3 sends beside the text, behind a {@code ?} of its own, unless the statement
 * turns out to have a marker: then it is spelled out. Until that is known it is a hole.
 *
 * @param argument as it was given, frozen
 * @param literal its text, if it is spelled out
 * @param call the builder's method that took it
 */
public record Pending(Argument argument, Text literal, Span call) implements Value.Opaque {
  /** How a text shows such values. */
  public enum Style {
    LITERALS,
    MARKERS,
    /**
     * Where variants number their markers differently, so that no binding fits all. A hole keeps a
     * value's origin; a constant becomes a marker, since it is often a stand-in for one.
     */
    UNNUMBERED
  }

  @Override
  public JavaType type() {
    return argument.value().type();
  }

  /** A text with none of these left in it. */
  public static Text resolve(Text text, Style style) {
    List<Text> texts = new ArrayList<>();
    for (Text.Segment segment : text.segments()) {
      texts.add(
          segment instanceof Text.Hole hole
              ? resolve(hole, style)
              : new Text(List.of(segment), text.origin()));
    }
    return Text.join(texts, text.origin());
  }

  private static Text resolve(Text.Hole hole, Style style) {
    if (hole.value() instanceof Pending pending) {
      boolean marked =
          style == Style.MARKERS
              || (style == Style.UNNUMBERED && pending.literal.parts().isEmpty());
      return marked ? Text.generated("?", hole.at()) : pending.literal;
    }
    Value value = hole.value();
    if (value instanceof Choice choice && hole.quoting() == Text.Quoting.RAW) {
      List<Choice.Alternative> resolved = new ArrayList<>();
      for (Choice.Alternative each : choice.alternatives()) {
        Value inner = each.value() instanceof Text text ? resolve(text, style) : each.value();
        resolved.add(new Choice.Alternative(each.guards(), inner));
      }
      value = new Choice(resolved);
    }
    return new Text(List.of(new Text.Hole(value, hole.at(), hole.quoting())), hole.at());
  }

  Binding boundTo(int position) {
    Value marker = new Value.Constant(position, argument.at());
    return new Binding(
        marker, argument.value(), type(), argument.label(), argument.at(), call, When.ALWAYS);
  }
}
