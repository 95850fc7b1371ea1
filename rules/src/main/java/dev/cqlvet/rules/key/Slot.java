package dev.cqlvet.rules.key;

import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.CqlType;
import java.util.List;

/** A marker's column, and what is bound to it by position. */
record Slot(String column, CqlType type, Binding binding) {
  /** Only values that are not named after their own column can be misplaced. */
  static List<Slot> in(Run run) {
    return run.java().stream()
        .flatMap(_ -> Terms.of(run).stream())
        .flatMap(term ->
            run
                .argument(term.value())
                .binding()
                .filter(binding -> binding.marker().number().isPresent())
                .filter(binding ->
                    !nameOf(binding).isEmpty() && !Names.alike(nameOf(binding), term.column()))
                .map(binding -> new Slot(term.column(), term.value().type(), binding))
                .stream())
        .toList();
  }

  /** A cell of a row that is copied goes by its column's name. */
  private static String nameOf(Binding binding) {
    return binding.label().isEmpty() && binding.value() instanceof Value.Column cell
        ? Text.constantOf(cell.column()).orElse("")
        : binding.label();
  }

  static boolean areSwapped(Slot first, Slot second) {
    return first.type().equals(second.type())
        && first.binding().type().unboxed().name().equals(second.binding().type().unboxed().name())
        && isNamedAfter(first, second)
        && isNamedAfter(second, first);
  }

  /** The words that tell the two columns apart decide, so that `sender` names `sender_id`. */
  private static boolean isNamedAfter(Slot slot, Slot other) {
    Binding binding = slot.binding();
    if (Names.alike(nameOf(binding), other.column())) {
      return true;
    }
    boolean labelsDiffer = !nameOf(binding).equals(nameOf(other.binding()));
    List<String> name = Names.words(labelsDiffer ? nameOf(binding) : binding.at().text());
    List<String> own = distinctive(slot, other);
    List<String> foreign = distinctive(other, slot);
    return !own.isEmpty()
        && !foreign.isEmpty()
        && foreign.stream().allMatch(word -> says(name, word))
        && own.stream().noneMatch(word -> says(name, word));
  }

  /** Three letters shorten a word: {@code lat} says {@code latitude}, and the reverse. */
  private static boolean says(List<String> name, String word) {
    return name.stream()
        .anyMatch(part ->
            Math.min(part.length(), word.length()) < 3
                ? word.equals(part)
                : word.startsWith(part) || part.startsWith(word));
  }

  private static List<String> distinctive(Slot slot, Slot other) {
    List<String> shared = Names.words(other.column());
    return Names.words(slot.column()).stream().filter(word -> !shared.contains(word)).toList();
  }
}
