package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Sendable;
import dev.cqlvet.source.Span;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The prepared statements that other classes put in a field, through a constructor, a setter or an
 * assignment. Only when all traces have run is it known whether a field gets just one.
 */
final class HandedStatements {
  private final Map<JavaField, Map<Span, Value>> byOrigin = new HashMap<>();
  private boolean isComplete;

  static boolean fit(JavaField field) {
    return field.type().simpleName().equals("PreparedStatement");
  }

  void add(JavaField field, Value content) {
    for (Choice.Alternative each : Choice.alternativesOf(content)) {
      if (!isComplete && each.value() instanceof Sendable held) {
        byOrigin
            .computeIfAbsent(field, _ -> new HashMap<>())
            .merge(held.statement().origin(), held, HandedStatements::either);
      }
    }
  }

  private static Value either(Value one, Value other) {
    return Choices.any(List.of(one, other));
  }

  void complete() {
    isComplete = true;
  }

  /** The statement, if the field is known to get no other. */
  Optional<Value> only(JavaField field) {
    Collection<Value> all = byOrigin.getOrDefault(field, Map.of()).values();
    return isComplete && all.size() == 1
        ? all.stream().filter(Sendable.class::isInstance).findFirst()
        : Optional.empty();
  }
}
