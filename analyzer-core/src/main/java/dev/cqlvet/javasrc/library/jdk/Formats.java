package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in format strings. The outcome is written where its format is. */
final class Formats {
  private static final Pattern PRINTF =
      Pattern.compile("%(?:(\\d{1,4})\\$)?([-#+ 0,(<]*\\d*(?:\\.\\d+)?)([a-zA-Z%])");

  /** Only one of the styles is common, so the other is compiled when it is first met. */
  private static final class Message {
    static final Pattern PART = Pattern.compile("\\{(\\d{1,4})[^}]*}|''|'([^']*)'?");
  }

  private Formats() {}

  static Value printf(Invocation call) {
    int index = call.argument(0).type().simpleName().equals("Locale") ? 1 : 0;
    return fill(call, index, PRINTF, Formats::specifier);
  }

  static @Nullable Value message(Invocation call) {
    return call.isStatic() ? fill(call, 0, Message.PART, Formats::element) : null;
  }

  /** One format that is being filled. */
  private static final class Filling {
    final Invocation call;
    final Text format;
    final Matcher match;
    final Optional<List<Argument>> values;
    int used;

    Filling(Invocation call, int index, Text format, Pattern syntax) {
      this.call = call;
      this.format = format;
      this.match = syntax.matcher(format.characters());
      this.values =
          call.argument(index + 1).type().isArray()
              ? call.spread(index + 1)
              : Optional.of(call.arguments().subList(index + 1, call.count()));
    }

    Argument value(int position) {
      return values
          .filter(known -> position >= 0 && position < known.size())
          .map(known -> known.get(position))
          .orElseGet(() -> new Argument(call.computed(JavaType.UNKNOWN), call.own()));
    }

    Text text(Argument argument) {
      return call.machine().strings().of(argument.value(), argument.at());
    }
  }

  private static Value fill(
      Invocation call, int index, Pattern syntax, Function<Filling, Text> replacement) {
    return call.machine()
        .flow()
        .each(
            call.argument(index),
            each ->
                each instanceof Text format
                    ? fill(new Filling(call, index, format, syntax), replacement)
                    : call.computed(JavaType.STRING));
  }

  private static Value fill(Filling filling, Function<Filling, Text> replacement) {
    Text format = filling.format;
    if (format.parts().stream().anyMatch(part -> part.derivesFrom(Formats::holdsMarks))) {
      return filling.call.computed(JavaType.STRING);
    }
    List<Text> texts = new ArrayList<>();
    int from = 0;
    while (filling.match.find()) {
      texts.add(format.slice(from, filling.match.start()));
      texts.add(replacement.apply(filling));
      from = filling.match.end();
    }
    texts.add(format.slice(from, Integer.MAX_VALUE));
    return filling.call.machine().strings().join(texts, format.origin());
  }

  /** A piece that may or may not be there would shift the arguments of those after it. */
  private static boolean holdsMarks(Value value) {
    return value instanceof Text text && text.characters().indexOf('%') >= 0;
  }

  private static Text specifier(Filling filling) {
    Matcher match = filling.match;
    String conversion = match.group(3);
    if (conversion.equals("%") || conversion.equals("n")) {
      return Text.generated(conversion.equals("%") ? "%" : "\n", filling.format.origin());
    }
    String flags = match.group(2);
    Argument argument =
        filling.value(
            match.group(1) != null
                ? Integer.parseInt(match.group(1)) - 1
                : flags.startsWith("<") ? filling.used - 1 : filling.used++);
    if ("sdb".contains(conversion) && (flags.isEmpty() || flags.equals("<"))) {
      return filling.text(argument);
    }
    Value value = filling.call.machine().heap().freeze(argument.value());
    return Text.of(
        Weight.computed("format", List.of(value), value.type(), argument.at()), argument.at());
  }

  private static Text element(Filling filling) {
    Matcher match = filling.match;
    if (match.group(1) != null) {
      return filling.text(filling.value(Integer.parseInt(match.group(1))));
    }
    return match.group(2) == null
        ? filling.format.slice(match.start(), match.start() + 1)
        : filling.format.slice(match.start(2), match.end(2));
  }
}
