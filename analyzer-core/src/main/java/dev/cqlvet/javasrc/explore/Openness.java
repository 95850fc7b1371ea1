package dev.cqlvet.javasrc.explore;

import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Words;
import dev.cqlvet.javasrc.value.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Tells whether a method's callers can add to what its own trace shows. */
final class Openness {
  private static final List<String> WRITES = List.of("INSERT", "UPDATE", "DELETE", "BEGIN");

  /** A method that sends more is a whole operation already, and no step of its callers'. */
  private static final int MAX_STATEMENTS = 6;

  private Openness() {}

  /** Whether they supply a statement. */
  static boolean lacksStatement(World.Run run) {
    return statements(run).anyMatch(it -> Spelling.isUnread(it) && Pruning.takesParameter(it, run));
  }

  /** Whether a method can be handed a statement's text. */
  static boolean takesText(JavaMethod method) {
    return method.parameterTypes().stream()
        .anyMatch(it -> it.equals(JavaType.STRING) || it.argument(0).equals(JavaType.STRING));
  }

  /** Whether they supply part of a text, or may loop, retry or read around a write. */
  static boolean lacksContext(World.Run run) {
    return statements(run).count() <= MAX_STATEMENTS
        && statements(run).anyMatch(it -> writes(it) || Pruning.takesParameter(it, run));
  }

  /**
   * Whether it sends more than a plain insert or delete, so that much rests on how it is called.
   */
  static boolean dependsOnCallers(World.Run run) {
    return statements(run)
        .anyMatch(it -> it.form().isBatch() || Pruning.takesParameter(it, run) || hasClause(it));
  }

  private static boolean hasClause(Statement statement) {
    String text = statement.text().characters().toUpperCase(Locale.ROOT);
    return Stream.of("UPDATE", "IF", "USING", "NOW")
        .anyMatch(word -> Words.occurs(word, text, 0, text.length()));
  }

  private static Stream<Statement> statements(World.Run run) {
    return run.trace().events().stream()
        .filter(event -> !(event instanceof Event.Declaration))
        .map(Pruning::statementOf)
        .filter(Objects::nonNull);
  }

  private static boolean writes(Statement statement) {
    String text = statement.text().characters().stripLeading();
    return statement.form().isBatch()
        || WRITES.stream().anyMatch(verb -> text.regionMatches(true, 0, verb, 0, verb.length()));
  }
}
