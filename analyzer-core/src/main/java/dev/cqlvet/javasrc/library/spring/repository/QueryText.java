package dev.cqlvet.javasrc.library.spring.repository;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.fact.Api;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Bindings;
import dev.cqlvet.javasrc.library.mapping.Declared;
import dev.cqlvet.javasrc.library.mapping.Declared.Passed;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a {@code @Query}, in which Spring puts {@code ?} for each placeholder.
 *
 * @param method the call and the declaration
 * @param values the arguments that can be bound
 */
record QueryText(Declared method, List<Passed> values) {
  /** Compiled only in a scan that meets a query. */
  private static final class Patterns {
    /**
     * Strings and comments are passed over: what Spring finds there is meant as text, and varies by
     * version.
     */
    static final Pattern PLACEHOLDER =
        Pattern.compile(
            "(?<text>'[^']*'|(?:--|//)[^\\n]*|(?s:/\\*.*?\\*/))"
                + "|[?:](?<expression>[#$]\\{(?:[^{}]++|\\{[^{}]*+})*+})"
                + "|\\?(?<index>\\d{0,4})|:(?<name>[A-Za-z_]\\w*)");

    static final Pattern PATH =
        Pattern.compile(
            "#\\{\\s*(?:\\[(?<index>\\d{1,4})]|#(?<name>\\w+))(?<path>(?:\\.\\w++(?:\\(\\))?){0,8})\\s*}");
  }

  /** The statement. A placeholder that names no parameter is left without a value. */
  Statement statement(Text text) {
    Invocation call = method.call();
    String characters = text.characters();
    MappedText places = text.mapped();
    List<Text> pieces = new ArrayList<>();
    List<Binding> bindings = new ArrayList<>();
    int from = 0;
    for (Matcher found = Patterns.PLACEHOLDER.matcher(characters); found.find(); ) {
      if (found.group("text") == null) {
        Span at = places.span(found.start(), found.end());
        Value marker = new Value.Constant(pieces.size() / 2, at);
        valueOf(found, at)
            .ifPresent(it -> bindings.add(Bindings.of(call, marker, it, it.value().type())));
        pieces.add(text.slice(from, found.start()));
        pieces.add(Text.generated("?", at));
        from = found.end();
      }
    }
    pieces.add(text.slice(from, characters.length()));
    return Statement.of(Api.SPRING, Statement.Form.SIMPLE, Text.join(pieces, text.origin()))
        .withParts(bindings, List.of(), List.of());
  }

  private Optional<Argument> valueOf(Matcher placeholder, Span at) {
    String expression = placeholder.group("expression");
    Argument unknown = new Argument(method.call().unknown(JavaType.UNKNOWN), at);
    if (expression == null) {
      return placeholder.group().equals("?") ? Optional.of(unknown) : parameter(placeholder);
    }
    Matcher path = Patterns.PATH.matcher(expression);
    return Optional.of(
        path.matches()
            ? parameter(path).map(root -> follow(root, path.group("path"))).orElse(unknown)
            : unknown);
  }

  private Optional<Argument> parameter(Matcher found) {
    String name = found.group("name");
    Stream<Passed> chosen =
        name == null
            ? values.stream().skip(Integer.parseInt(found.group("index")))
            : method.arguments().stream().filter(passed -> nameOf(passed).equals(name));
    return chosen.findFirst().map(this::bound);
  }

  /** A parameter that steers the query, such as a limit, is bound as Spring converts it. */
  private Argument bound(Passed passed) {
    return values.contains(passed)
        ? passed.argument()
        : new Argument(method.call().unknown(JavaType.UNKNOWN), passed.argument().at());
  }

  private String nameOf(Passed passed) {
    return method
        .annotation(passed, Packages.COMMON_REPOSITORY + ".query.Param")
        .flatMap(param -> param.text("value"))
        .flatMap(Text::constant)
        .orElse(passed.parameter().name());
  }

  /** Follows the properties and the calls without arguments in a SpEL expression. */
  private Argument follow(Argument root, String path) {
    Invocation call = method.call();
    Argument at = root;
    for (String step : path.isEmpty() ? new String[0] : path.substring(1).split("\\.", -1)) {
      Value next =
          step.endsWith("()")
              ? call.as(at.value(), step.substring(0, step.length() - 2), List.of()).perform()
              : call.machine().fields().readPath(at.value(), step, root.at());
      at = new Argument(next, root.at(), step.endsWith("()") ? "" : step);
    }
    return at;
  }
}
