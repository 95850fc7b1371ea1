package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The methods that search a text, to replace what they find or to split it there. */
final class Replacements {
  private static final JavaType PARTS = JavaType.arrayOf(JavaType.STRING);

  /** What {@code StringSubstitutor} fills in: its arguments are a map, a prefix and a suffix. */
  private record Substitutor(Invocation made) implements Value.Opaque {
    @Override
    public JavaType type() {
      return made.self().type();
    }
  }

  private interface Replacement {
    Text of(MatchResult match, Text searched);
  }

  private Replacements() {}

  static void declare(Library library) {
    library
        .family()
        .in("org.apache.commons.text", "StringSubstitutor StrSubstitutor")
        .in("org.apache.commons.lang3.text", "StrSubstitutor")
        .in("org.apache.commons.lang.text", "StrSubstitutor")
        .on("new", Substitutor::new)
        .on("replace", Replacements::substitute);
  }

  static Value replace(Invocation call) {
    Optional<String> regex = Text.constantOf(call.text(0)).map(Pattern::quote);
    return call.count() == 2
        ? replace(call, regex, Integer.MAX_VALUE, (_, _) -> call.text(1))
        : TextEdits.scramble(call);
  }

  /** A replacement that names a group, or escapes a character, is not followed. */
  static Value replaceMatches(Invocation call, int most) {
    String replacement = call.text(1).characters();
    Optional<String> regex =
        Text.constantOf(call.argument(0))
            .filter(_ -> !replacement.contains("$") && !replacement.contains("\\"));
    return replace(call, regex, most, (_, _) -> call.text(1));
  }

  private static Value replace(
      Invocation call, Optional<String> regex, int most, Replacement replacement) {
    return TextEdits.edit(
        call,
        text ->
            regex
                .flatMap(it -> Matches.of(it, text))
                .map(all -> all.subList(0, Math.min(most, all.size())))
                .map(found ->
                    call.machine()
                        .strings()
                        .join(filled(text, found, replacement), text.origin())));
  }

  private static List<Text> filled(Text text, List<MatchResult> matches, Replacement replacement) {
    List<Text> kept = Matches.around(matches, text);
    List<Text> texts = new ArrayList<>(List.of(kept.getFirst()));
    for (int i = 0; i < matches.size(); i++) {
      texts.add(replacement.of(matches.get(i), text));
      texts.add(kept.get(i + 1));
    }
    return texts;
  }

  /** The static method takes the template, and then what the constructor would. */
  private static @Nullable Value substitute(Invocation call) {
    Invocation made =
        call.self() instanceof Substitutor it ? it.made() : Handlers.onFirst(call, "new");
    Optional<String> prefix = made.count() > 2 ? made.text(1).constant() : Optional.of("${");
    Optional<String> suffix = made.count() > 2 ? made.text(2).constant() : Optional.of("}");
    if (made.count() == 0 || prefix.isEmpty() || suffix.isEmpty()) {
      return null;
    }
    String placeholder = Pattern.quote(prefix.get()) + "(.+?)" + Pattern.quote(suffix.get());
    return replace(
        call.on(call.text(0)),
        Optional.of(placeholder),
        Integer.MAX_VALUE,
        (match, text) -> lookUp(call, made.given(0), text.slice(match.start(1), match.end(1))));
  }

  private static Text lookUp(Invocation call, Argument map, Text name) {
    Span at = name.mapped().span(0, name.length());
    Value found = call.as(map.value(), "get", List.of(new Argument(name, at))).perform();
    return call.machine().strings().of(Choices.withoutNull(found), at);
  }

  static Value split(Invocation call) {
    return call.count() == 1
        ? Text.constantOf(call.argument(0))
            .flatMap(regex -> split(call, regex))
            .orElseGet(() -> call.computed(PARTS))
        : call.computed(PARTS);
  }

  static Value lines(Invocation call) {
    return Sequences.as(
        call, split(call, "\\R").orElseGet(() -> call.computed(PARTS)), Sequences.STREAM);
  }

  private static Optional<Value> split(Invocation call, String regex) {
    if (!(call.receiver() instanceof Text text)
        || TextEdits.isLoneHole(text)
        || text.parts().stream().anyMatch(Choice.class::isInstance)) {
      return Optional.empty();
    }
    return Matches.of(regex, text)
        .map(found -> {
          List<Text> parts = Matches.around(found, text);
          while (parts.size() > 1 && parts.getLast().segments().isEmpty()) {
            parts.removeLast();
          }
          return Items.of(PARTS, parts.stream().map(Replacements::startingAtFirstWord).toList());
        });
  }

  /** Each statement of a script that is split up is written where its own first word is. */
  private static Text startingAtFirstWord(Text text) {
    Text words = TextEdits.strippedLeading(text);
    return words.segments().isEmpty()
        ? text
        : text.withOrigin(words.mapped().span(0, words.characters().length()));
  }
}
