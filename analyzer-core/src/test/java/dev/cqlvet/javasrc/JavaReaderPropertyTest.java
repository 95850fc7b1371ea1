package dev.cqlvet.javasrc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class JavaReaderPropertyTest {
  private static final Pattern TOKEN = Pattern.compile("\\w+|\"[^\"\n]*\"|\\s+|.");

  @Property(tries = 400, seed = "7")
  void damagedSourceNeverBreaksTheReader(@ForAll long seed) {
    Random random = new Random(seed);
    List<Path> fixtures = Fixtures.list(Fixtures.ROOT);
    List<SourceFile> sources =
        Fixtures.sources(fixtures.get(random.nextInt(fixtures.size()))).stream()
            .map(source -> new SourceFile(source.path(), mutated(source.text(), random)))
            .toList();

    assertThat(Fixtures.read(sources).problems())
        .noneMatch(problem -> problem.kind() == Problem.Kind.CRASH);
  }

  /** Most changes put one word for another, so that much of the damaged code still parses. */
  private static String mutated(String text, Random random) {
    List<String> tokens =
        new ArrayList<>(TOKEN.matcher(text).results().map(it -> it.group()).toList());
    List<String> words =
        tokens.stream().filter(it -> Character.isLetterOrDigit(it.charAt(0))).toList();
    for (int i = 0; i < tokens.size(); i++) {
      boolean isWord = Character.isLetterOrDigit(tokens.get(i).charAt(0));
      if (random.nextInt(isWord ? 40 : 1500) == 0) {
        tokens.set(i, isWord ? words.get(random.nextInt(words.size())) : "");
      }
    }
    return String.join("", tokens);
  }

  /** A Java expression, and the string that Java makes of it. */
  record Spelled(String java, String value) {
    Spelled wrapped(String format, UnaryOperator<String> effect) {
      return new Spelled(format.replace("$", java), effect.apply(value));
    }
  }

  @Provide
  Arbitrary<Spelled> strings() {
    Arbitrary<Spelled> literal =
        Arbitraries.strings()
            .withChars("ab ,;'\"\\\n{é")
            .ofMaxLength(5)
            .map(it -> new Spelled(quoted(it), it));
    return Arbitraries.recursive(
        () -> literal,
        inner ->
            inner.flatMap(
                left -> literal.flatMap(right -> Arbitraries.of(combinations(left, right)))),
        0,
        4);
  }

  private static List<Spelled> combinations(Spelled a, Spelled b) {
    return List.of(
        a.wrapped("($ + " + b.java() + " + 1 + 'c')", it -> it + b.value() + "1c"),
        a.wrapped("$.replace(\"a\", " + b.java() + ")", it -> it.replace("a", b.value())),
        a.wrapped("$.toUpperCase()", it -> it.toUpperCase(Locale.ROOT)),
        a.wrapped("$.strip()", String::strip),
        a.wrapped("$.stripLeading()", String::stripLeading),
        a.wrapped("$.repeat(2)", it -> it.repeat(2)),
        a.wrapped("($ + \"x\").substring(1)", it -> (it + "x").substring(1)),
        a.wrapped("String.format(\"%s%%%s\", $, " + b.java() + ")", it -> it + "%" + b.value()),
        a.wrapped(
            "String.join(\"-\", ($ + \"x\").split(\",\"))", it -> (it + "x").replace(",", "-")),
        a.wrapped(
            "new StringBuilder($).append(" + b.java() + ").toString()", it -> it + b.value()));
  }

  private static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }

  @Property(tries = 300, seed = "7", edgeCases = EdgeCasesMode.NONE)
  void textIsWhatJavaWouldCompute(@ForAll("strings") Spelled string) {
    String source =
        "class A { void a(com.datastax.driver.core.Session s) { s.execute("
            + string.java()
            + "); } }";

    Event event =
        Fixtures.read(List.of(new SourceFile("A.java", source)))
            .traces()
            .getFirst()
            .events()
            .getFirst();

    assertThat(((Event.Execution) event).statement().text().constant()).contains(string.value());
  }
}
