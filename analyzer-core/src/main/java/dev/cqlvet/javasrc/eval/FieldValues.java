package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaField;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.value.Choices;
import dev.cqlvet.javasrc.value.Operators;
import dev.cqlvet.javasrc.value.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Joins what a field's writers put in it. */
final class FieldValues {
  private FieldValues() {}

  /** A counter or a flag that changes is simply unknown; a statement that is set late is not. */
  static boolean areWorthFinding(JavaField field) {
    return field.type().equals(JavaType.STRING)
        || field.type().involvesCassandra()
        || field.type().name().startsWith("java.util.function.")
        || (isLookup(field.type()) && field.scope().unit().mayWriteQueries());
  }

  /** A map of prepared statements or texts. A key tells which is meant, and they never change. */
  static boolean isLookup(JavaType type) {
    JavaType value = type.argument(1);
    return type.name().endsWith("Map")
        && (value.equals(JavaType.STRING)
            || value.simpleName().equals("PreparedStatement")
            || isLookup(value));
  }

  /** Whether a field starts with a piece of a statement, or a list of them, that may be changed. */
  static boolean isChangeableText(Value initial, JavaField field) {
    return initial instanceof Ref holder
        ? holder.content().value() instanceof Items items
            && items.parts().stream().anyMatch(Text.class::isInstance)
        : initial instanceof Text
            && !field.is(Declaration.Modifier.FINAL)
            && !isWholeStatement(initial);
  }

  /** A collection's content with what one more writer has left in it. */
  static Value union(Value before, Value after) {
    if (before instanceof Items old && after instanceof Items now) {
      Set<Items.Item> all = Collections.newSetFromMap(new IdentityHashMap<>());
      all.addAll(old.items());
      List<Items.Item> items = new ArrayList<>(old.items());
      now.items().stream().filter(item -> !all.contains(item)).forEach(items::add);
      return new Items(old.type(), items);
    }
    return Choices.any(List.of(before, after));
  }

  /**
   * What a field is known to hold. It is not null by the time that it is used; and where some
   * writer sets a statement, one that only passes a statement on says nothing more.
   */
  static Optional<Value> known(List<Value> values, JavaType type) {
    List<Choice.Alternative> known = new ArrayList<>();
    boolean isOpen = false;
    for (Value value : values) {
      for (Choice.Alternative each : Choice.alternativesOf(value)) {
        if (!saysNothing(each.value())) {
          known.add(each);
        } else {
          isOpen |= !(each.value() instanceof Value.Null) && !type.involvesCassandra();
        }
      }
    }
    if (isOpen) {
      known.removeIf(each -> !isWholeStatement(each.value()));
    }
    return known.isEmpty() ? Optional.empty() : Optional.of(Choices.of(known));
  }

  /**
   * A default that a setter may replace is still sent where nobody does. A mere name is no proof.
   */
  private static boolean isWholeStatement(Value value) {
    return value instanceof Text text && text.characters().strip().split("\\s+", 4).length == 4;
  }

  /** An empty collection is there to be filled, by code that may not have been seen. */
  private static boolean saysNothing(Value value) {
    Value content = value instanceof Ref ref ? ref.content().value() : value;
    return content instanceof Value.Null
        || (content instanceof Items items && items.items().isEmpty())
        || (Operators.isSymbolic(content)
            && Spelling.preparedUnseen(content).isEmpty()
            && !content.derivesFrom(
                part -> part instanceof Value.Time || part instanceof Value.Opaque));
  }
}
