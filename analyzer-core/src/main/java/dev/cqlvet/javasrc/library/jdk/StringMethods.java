package dev.cqlvet.javasrc.library.jdk;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Weight;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Strings, and string builders, which are mutable objects that hold one. */
final class StringMethods {
  private StringMethods() {}

  static void declare(Library library) {
    library
        .family()
        .in("java.lang", "String StringBuilder StringBuffer CharSequence")
        .on("new", StringMethods::create)
        .on("valueOf", call -> call.count() == 1 ? call.text(0) : null)
        .on("toString intern stripIndent indent", Invocation::receiver)
        .on("append concat", StringMethods::append)
        .on("format", Formats::printf)
        .on("formatted", call -> Formats.printf(withReceiverFirst(call)))
        .on("join", JoinMethods::join)
        .on("replace", Replacements::replace)
        .on("replaceAll", call -> Replacements.replaceMatches(call, Integer.MAX_VALUE))
        .on("replaceFirst", call -> Replacements.replaceMatches(call, 1))
        .on("split", Replacements::split)
        .on("lines", Replacements::lines)
        .on("trim strip stripLeading stripTrailing", TextEdits::trim)
        .on("toLowerCase", call -> TextEdits.recase(call, text -> text.toLowerCase(Locale.ROOT)))
        .on("toUpperCase", call -> TextEdits.recase(call, text -> text.toUpperCase(Locale.ROOT)))
        .on("substring", TextEdits::substring)
        .on("setLength delete deleteCharAt", TextEdits::shorten)
        .on("insert", TextEdits::insert)
        .on("reverse setCharAt", TextEdits::scramble)
        .on("repeat", StringMethods::repeat)
        .on("length", StringMethods::length)
        .on("isEmpty", call -> isEmpty(call, String::isEmpty))
        .on("isBlank", call -> isEmpty(call, String::isBlank))
        .on("startsWith", call -> test(call, String::startsWith))
        .on("endsWith", call -> test(call, String::endsWith))
        .on("contains", call -> test(call, String::contains))
        .on("equalsIgnoreCase", StringMethods::equalsIgnoringCase)
        .on("charAt", Handlers.gives(JavaType.of("char")))
        .on("matches", Handlers.gives(JavaType.BOOLEAN))
        .on("indexOf lastIndexOf", Handlers.gives(JavaType.INT));
    library.family().in("java.text", "MessageFormat").on("format", Formats::message);
    library
        .family()
        .in("org.apache.commons.lang3", "StringUtils")
        .in("org.apache.commons.lang", "StringUtils")
        .in("org.springframework.util", "StringUtils")
        .in("com.google.common.base", "Strings")
        .on("join collectionToDelimitedString", JoinMethods::joinMembersFirst)
        .on("joinWith", JoinMethods::join)
        .on("normalizeSpace", Handlers::first)
        .on("lenientFormat", Formats::printf)
        .on("EMPTY", call -> Text.generated("", call.at()))
        .on("SPACE", call -> Text.generated(" ", call.at()))
        .on("repeat", Handlers.forwarding("repeat"))
        .on("replace", Handlers.forwarding("replace"))
        .on("lowerCase", Handlers.forwarding("toLowerCase"))
        .on("upperCase", Handlers.forwarding("toUpperCase"))
        .on("isEmpty isBlank isNullOrEmpty", StringMethods::isMissing)
        .on(
            "isNotEmpty isNotBlank hasText hasLength",
            call -> Operators.not(isMissing(call), call.at()));
  }

  private static Invocation withReceiverFirst(Invocation call) {
    List<Argument> arguments = new ArrayList<>(call.arguments());
    arguments.addFirst(new Argument(call.receiver(), call.at()));
    return call.as(call.self(), call.name(), arguments);
  }

  private static Value create(Invocation call) {
    if (call.self().type().equals(JavaType.STRING)) {
      return call.argument(0) instanceof Text text ? text : call.computed(JavaType.STRING);
    }
    boolean isEmpty = call.count() == 0 || call.argument(0).type().isNumber();
    return call.allocate(
        isEmpty ? new Text(List.of(), call.at()) : call.text(0).withOrigin(call.at()));
  }

  private static Value append(Invocation call) {
    Text start = TextEdits.textOf(call);
    Text end = call.count() == 1 ? call.text(0) : Text.of(Handlers.alike(call), call.own());
    return call.update(call.machine().strings().join(List.of(start, end), start.origin()));
  }

  /** Commons Lang takes a separator before the count. */
  private static Value repeat(Invocation call) {
    long count = call.argument(Math.max(0, call.count() - 1)).number().orElse(-1);
    if (count < 0 || count > JoinMethods.MAX_COPIES || call.machine().heap().isFresh(call.self())) {
      return TextEdits.scramble(call);
    }
    Items copies =
        Items.of(JavaType.UNKNOWN, Collections.nCopies((int) count, TextEdits.textOf(call)));
    Text separator = call.count() == 2 ? call.text(0) : new Text(List.of(), call.own());
    return call.machine().strings().join(copies, separator, call.at());
  }

  private static Value length(Invocation call) {
    return Text.constantOf(call.receiver())
        .map(text -> call.constant(text.length()))
        .orElseGet(() -> call.computed(JavaType.INT));
  }

  /** A text that has a hole is not empty if its known characters are not. */
  private static Value isEmpty(Invocation call, Predicate<String> test) {
    Text text = TextEdits.textOf(call);
    boolean holds = test.test(text.characters().replace(String.valueOf(MappedText.HOLE), ""));
    return holds && !text.parts().isEmpty()
        ? call.computed(JavaType.BOOLEAN)
        : call.constant(holds);
  }

  private static Value isMissing(Invocation call) {
    return call.machine()
        .flow()
        .each(
            call.argument(0),
            each -> {
              Value isNull = Operators.isNull(each, call.at());
              Invocation asked = call.as(each, "isEmpty", List.of());
              return each instanceof Value.Null
                  ? isNull
                  : Operators.binary("||", isNull, isEmpty(asked, String::isEmpty), call.at());
            });
  }

  private static Value test(Invocation call, BiPredicate<String, String> test) {
    Optional<String> text = Text.constantOf(call.receiver());
    Optional<String> part = Text.constantOf(call.argument(0));
    return text.isPresent() && part.isPresent() && call.count() == 1
        ? call.constant(test.test(text.get(), part.get()))
        : call.computed(JavaType.BOOLEAN);
  }

  /** Code that compares so treats the two as one value. */
  private static Value equalsIgnoringCase(Invocation call) {
    Value known = test(call, String::equalsIgnoreCase);
    return known instanceof Value.Constant
        ? known
        : Weight.computed(
            "==", List.of(call.receiver(), call.frozen(0)), JavaType.BOOLEAN, call.at());
  }
}
