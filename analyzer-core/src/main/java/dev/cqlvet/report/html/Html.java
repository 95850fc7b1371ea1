package dev.cqlvet.report.html;

import dev.cqlvet.report.text.Printable;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Markup. A string becomes markup only by being escaped, so text from scanned files stays text. */
final class Html {
  static final Html NOTHING = new Html("");

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  static Html text(String text) {
    return new Html(
        Printable.line(text)
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;"));
  }

  /** Text whose names stand in backticks. */
  static Html prose(String text) {
    String[] parts = text.split("`", -1);
    if (parts.length % 2 == 0) {
      return text(text);
    }
    return all(
        IntStream.range(0, parts.length)
            .mapToObj(i -> i % 2 == 0 ? text(parts[i]) : tag("code").text(parts[i])));
  }

  static Html all(Stream<Html> parts) {
    return new Html(parts.map(Html::toString).collect(Collectors.joining()));
  }

  static Html all(Html... parts) {
    return all(Arrays.stream(parts));
  }

  static Tag tag(String name) {
    return new Tag(name, "");
  }

  static Tag tag(String name, String classes) {
    return tag(name).with("class", classes);
  }

  /** An element that still lacks its content. */
  record Tag(String name, String attributes) {
    Tag with(String attribute, String value) {
      return new Tag(name, attributes + " " + attribute + "=\"" + Html.text(value) + "\"");
    }

    Html text(String text) {
      return around(Html.text(text));
    }

    Html around(Html... content) {
      return around(Arrays.stream(content));
    }

    Html around(Stream<Html> content) {
      return new Html("<" + name + attributes + ">" + all(content) + "</" + name + ">");
    }
  }

  @Override
  public String toString() {
    return markup;
  }
}
