package dev.cqlvet.executor.script;

import dev.cqlvet.cql.script.Script;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One thing that a script asks for, with the directives that stand before it. */
public record Request(Kind kind, int line, String text, List<Directive> directives) {
  /** What the text is. */
  public enum Kind {
    STATEMENT,
    /** A command that cqlsh runs itself. */
    SHELL_COMMAND,
    /**
     * A directive with a value that cannot be read. What follows would run wrongly, so it is the
     * last.
     */
    BAD_DIRECTIVE
  }

  /** The requests of a script, in order. */
  public static List<Request> of(String script) {
    List<Request> requests = new ArrayList<>();
    List<Directive> waiting = new ArrayList<>();
    for (Script.Part part : Script.split(new SourceFile("script", script), Map.of()).parts()) {
      int line = part.span().line();
      switch (part) {
        case Script.Code code ->
            requests.add(new Request(Kind.STATEMENT, line, code.text().text(), take(waiting)));
        case Script.ShellCommand(var span) ->
            requests.add(new Request(Kind.SHELL_COMMAND, line, span.text(), take(waiting)));
        case Script.Comment comment -> {
          try {
            DirectiveSyntax.parse(comment.body()).ifPresent(waiting::add);
          } catch (IllegalArgumentException _) {
            requests.add(new Request(Kind.BAD_DIRECTIVE, line, comment.body(), take(waiting)));
            return requests;
          }
        }
      }
    }
    return requests;
  }

  /** The last directive of this kind before the request. */
  public <D extends Directive> Optional<D> directive(Class<D> kind) {
    for (Directive directive : directives.reversed()) {
      if (kind.isInstance(directive)) {
        return Optional.of(kind.cast(directive));
      }
    }
    return Optional.empty();
  }

  private static List<Directive> take(List<Directive> waiting) {
    List<Directive> taken = List.copyOf(waiting);
    waiting.clear();
    return taken;
  }
}
