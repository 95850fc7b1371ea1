package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.Traces;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Tells whether a method's callers can add to what its own trace shows. */
final class Openness {
  private static final List<String> WRITES = List.of("INSERT", "UPDATE", "DELETE", "BEGIN");

  /** A method that sends more is a whole operation already, and no step of its callers'. */
  private static final int MAX_STATEMENTS = 6;

  private Openness() {}

  /** Whether they supply a statement. */
  static boolean lacksStatement(Traces.Run run) {
    return statements(run).anyMatch(it -> it.isUnread() && takesParameter(it, run));
  }

  /** Whether a method can be handed a statement's text. */
  static boolean takesText(JavaMethod method) {
    return method.parameterTypes().stream()
        .anyMatch(it -> it.equals(JavaType.STRING) || it.argument(0).equals(JavaType.STRING));
  }

  /** Whether they supply part of a text, or may loop, retry or read around a write. */
  static boolean lacksContext(Traces.Run run) {
    return statements(run).count() <= MAX_STATEMENTS
        && statements(run).anyMatch(it -> writes(it) || takesParameter(it, run));
  }

  /**
   * Whether it sends more than a plain insert or delete, so that much rests on how it is called.
   */
  static boolean dependsOnCallers(Traces.Run run) {
    return statements(run)
        .anyMatch(it -> it.form().isBatch() || takesParameter(it, run) || hasClause(it));
  }

  private static boolean hasClause(Statement statement) {
    String text = statement.text().characters().toUpperCase(Locale.ROOT);
    return Stream.of("UPDATE", "IF", "USING", "NOW")
        .anyMatch(word -> Words.occurs(word, text, 0, text.length()));
  }

  /** Whether the caller of a trace's method supplies a statement, or characters of one. */
  static boolean takesParameter(Statement statement, Traces.Run run) {
    for (Text.Segment segment : statement.text().segments()) {
      if (segment instanceof Text.Hole hole
          && (hole.quoting() == Text.Quoting.RAW || hole.value().type().equals(JavaType.STRING))
          && !hole.value().type().isNumber()
          && hole.value()
              .derivesFrom(part ->
                  part instanceof Value.Parameter given
                      && (statement.isUnread() || isOwn(given, run)))) {
        return true;
      }
    }
    return statement.members().stream().anyMatch(member -> takesParameter(member.statement(), run));
  }

  /** What a constructor was given is in the object's fields already, whoever calls its methods. */
  private static boolean isOwn(Value.Parameter parameter, Traces.Run run) {
    return run.method() == null
        ? !parameter.name().equals("this")
        : run.method().declaration().parameters().stream()
            .anyMatch(it -> it.at().equals(parameter.at()));
  }

  private static Stream<Statement> statements(Traces.Run run) {
    return run.trace().statements().stream();
  }

  private static boolean writes(Statement statement) {
    String text = statement.text().characters().stripLeading();
    return statement.form().isBatch()
        || WRITES.stream().anyMatch(verb -> text.regionMatches(true, 0, verb, 0, verb.length()));
  }
}
