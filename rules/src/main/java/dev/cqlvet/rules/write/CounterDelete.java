package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.RowIndex;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import java.util.List;
import java.util.Optional;

/** A counter is deleted, and that key is then counted again on the same path. */
public final class CounterDelete extends Rule {
  public CounterDelete() {
    super("counter-delete", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (TableUsage usage : program.usages()) {
      if (!usage.evident().hasCounters()) {
        continue;
      }
      RowIndex counts = new RowIndex(usage.writes().stream().filter(WriteRun::isUpdate).toList());
      for (WriteRun delete : usage.writes()) {
        if (!delete.isUpdate()) {
          counts
              .near(delete)
              .filter(count -> revived(delete, count).isPresent() && Keys.covers(delete, count))
              .filter(count -> Sequence.precedes(program, delete, count))
              .findFirst()
              .ifPresent(count -> report(delete, count, findings));
        }
      }
    }
  }

  private static Optional<String> revived(WriteRun delete, WriteRun count) {
    return count.changes().stream()
        .map(change -> change.column().name())
        .filter(name ->
            delete.deletesRows()
                || delete.changes().stream()
                    .anyMatch(change -> change.column().name().equals(name)))
        .findFirst();
  }

  private static void report(WriteRun delete, WriteRun count, Findings findings) {
    String column = revived(delete, count).orElseThrow();
    findings
        .report(
            delete.span(),
            "counter `%s` of `%s` is deleted and then changed again, and does not restart from zero"
                .formatted(column, delete.usage().name()))
        .label("does not reset the counter")
        .related(count.span(), "the same key is counted again here")
        .about(delete)
        .related(count.places())
        .help("subtract the present count instead of deleting it, or count under a new key")
        .demo(() -> demo(delete, count, column));
  }

  private static Demo demo(WriteRun delete, WriteRun count, String column) {
    Stage stage = Stage.of(count, delete);
    String name = stage.name(column);
    Line reset = stage.line(delete).noting("meant as a reset");
    return stage
        .play(
            stage.update(name + " = " + name + " + 5"),
            reset,
            stage.line(count),
            stage.select(name))
        .fixing(reset, stage.update(name + " = " + name + " - 5"))
        .assuming(List.of("this is one node's answer; in general the outcome is undefined"));
  }
}
