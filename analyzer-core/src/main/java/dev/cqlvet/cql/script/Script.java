package dev.cqlvet.cql.script;

import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Map;

/** A CQL file, as its parts in the order in which they start. */
public record Script(List<Part> parts) {
  /** One thing in a script. */
  public sealed interface Part {
    Span span();
  }

  /**
   * A statement without its closing semicolon, with its placeholders filled or made holes.
   *
   * @param undoes whether it stands under a heading such as {@code -- migrate:down}
   */
  public record Code(MappedText text, Span span, boolean undoes) implements Part {}

  /** A command that cqlsh runs itself, such as {@code CONSISTENCY ONE} or {@code SOURCE 'f'}. */
  public record ShellCommand(Span span) implements Part {}

  /** A comment. The span has its delimiters; the body is without them, and trimmed. */
  public record Comment(String body, Span span) implements Part {}

  /** Splits a file, filling the placeholders that have a value among the variables. */
  public static Script split(SourceFile file, Map<String, String> variables) {
    return new Script(new Splitter(file, variables).split());
  }

  public List<Code> statements() {
    return parts.stream().filter(Code.class::isInstance).map(Code.class::cast).toList();
  }

  /** Whether it has cqlsh's SOURCE. */
  public boolean runsOtherFiles() {
    return parts.stream()
        .anyMatch(part ->
            part instanceof ShellCommand(Span span)
                && span.text().regionMatches(true, 0, "SOURCE", 0, "SOURCE".length()));
  }

  public List<Comment> comments() {
    return parts.stream().filter(Comment.class::isInstance).map(Comment.class::cast).toList();
  }
}
