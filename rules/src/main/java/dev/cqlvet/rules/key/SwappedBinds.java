package dev.cqlvet.rules.key;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Callers;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Two positional values of one type are named after each other's columns. */
public final class SwappedBinds extends Rule {
  /** A marker's column, and what is bound to it by position. */
  private record Slot(String column, CqlType type, Binding binding) {}

  public SwappedBinds() {
    super("swapped-binds", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Sequence sequence = new Sequence(program);
    List<Run> runs =
        Stream.<Run>concat(program.writes().stream(), program.queries().stream()).toList();
    Callers.outermost(runs).forEach(run -> check(sequence, run, findings));
  }

  private static void check(Sequence sequence, Run run, Findings findings) {
    List<Slot> slots = slots(run);
    for (int i = 0; i < slots.size(); i++) {
      Slot first = slots.get(i);
      for (Slot second : slots.subList(i + 1, slots.size())) {
        if (areSwapped(first, second) && !isAlsoBoundRight(sequence, run, first, second)) {
          report(run, first, second, findings);
        }
      }
    }
  }

  /** Only values that are not named after their own column can be misplaced. */
  private static List<Slot> slots(Run run) {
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

  private static boolean areSwapped(Slot first, Slot second) {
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

  private static boolean isAlsoBoundRight(Sequence sequence, Run run, Slot first, Slot second) {
    return sequence
        .around(run)
        .anyMatch(other -> binds(other, first, second) && binds(other, second, first));
  }

  private static boolean binds(Run run, Slot place, Slot source) {
    return Terms.of(run).stream()
        .anyMatch(term ->
            term.column().equals(place.column())
                && Conversions.same(run.argument(term.value()).value(), source.binding().value()));
  }

  private static void report(Run run, Slot first, Slot second, Findings findings) {
    Span one = first.binding().at();
    Span other = second.binding().at();
    List<Fix.Edit> edits =
        List.of(new Fix.Edit(one, other.text()), new Fix.Edit(other, one.text()));
    findings
        .report(
            one,
            "the values for `%s` and `%s` of `%s` have changed places"
                .formatted(first.column(), second.column(), run.usage().name()))
        .label("bound to `%s`".formatted(first.column()))
        .related(other, "bound to `%s`".formatted(second.column()))
        .about(run)
        .help("swap the two values, or bind them by name")
        .fix(
            Optional.of(new Fix("swap the two values", Fix.Safety.UNSAFE, edits))
                .filter(_ ->
                    first.binding().call().contains(one) && first.binding().call().contains(other))
                .filter(_ -> !one.contains(other) && !other.contains(one)))
        .demo(() -> demo(run, first.column(), second.column()));
  }

  private static Demo demo(Run run, String first, String second) {
    Stage stage = Stage.of(run);
    String one = stage.sample(first, 1);
    String two = stage.sample(second, 2);
    Line faulty = stage.line(run).with(first, two).with(second, one);
    List<Line> lines = new ArrayList<>();
    if (!stage.table().hasCounters() && !(run instanceof WriteRun write && write.isInsert())) {
      lines.add(stage.seed().with(first, one).with(second, two));
    }
    lines.add(faulty);
    if (run instanceof WriteRun) {
      lines.add(stage.selectAll("*"));
    }
    return stage.play(lines).fixing(faulty, faulty.with(first, one).with(second, two));
  }
}
