package dev.cqlvet.rules.key;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Callers;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two positional values of one type are named after each other's columns. */
public final class SwappedBinds extends Rule {

  public SwappedBinds() {
    super("swapped-binds", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Sequence sequence = new Sequence(program);
    Callers.outermost(program.runs()).forEach(run -> check(sequence, run, findings));
  }

  private static void check(Sequence sequence, Run run, Findings findings) {
    List<Slot> slots = Slot.in(run);
    for (int i = 0; i < slots.size(); i++) {
      Slot first = slots.get(i);
      for (Slot second : slots.subList(i + 1, slots.size())) {
        if (Slot.areSwapped(first, second) && !isAlsoBoundRight(sequence, run, first, second)) {
          report(run, first, second, findings);
        }
      }
    }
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
