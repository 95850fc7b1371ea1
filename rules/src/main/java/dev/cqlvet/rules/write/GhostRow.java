package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Existence;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.source.MappedText;
import java.util.List;

/** A partial UPDATE with no condition runs on a table whose rows are also deleted. */
public final class GhostRow extends Rule {
  public GhostRow() {
    super("ghost-row", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (TableUsage table : program.usages()) {
      RowIndex<WriteRun> deletes =
          new RowIndex<>(table.writes().stream().filter(WriteRun::deletesRows));
      for (WriteRun write : deletes.isEmpty() ? List.<WriteRun>of() : table.writes()) {
        if (write.isUpdate() && !program.isConditional(write) && isPartial(write)) {
          deletes
              .sharingRowWith(write)
              .findFirst()
              .ifPresent(delete -> report(write, delete, program, findings));
        }
      }
    }
  }

  private static boolean isPartial(WriteRun update) {
    List<String> set = update.changes().stream().map(change -> change.column().name()).toList();
    return update.liveChanges().stream().anyMatch(change -> !change.column().isStatic())
        && !update.usage().evident().hasCounters()
        && set.stream().noneMatch(MappedText::hasHole)
        && update.usage().evident().values().stream()
            .anyMatch(column -> !column.isStatic() && !set.contains(column.name()));
  }

  private static void report(WriteRun update, WriteRun delete, Program program, Findings findings) {

    findings
        .report(
            update.span(),
            "after a DELETE, this UPDATE brings back the row of `%s` with nothing but %s"
                .formatted(update.usage().name(), Wording.names(update.liveColumns())))
        .label("creates the row if it is gone")
        .about(update)
        .related(delete.span(), "rows are deleted here")
        .against(delete)
        .help("add `IF EXISTS`, or let readers skip rows that are incomplete")
        .fix(Existence.fix(program, update))
        .demo(() -> demo(update, delete));
  }

  private static Demo demo(WriteRun update, WriteRun delete) {
    Stage stage = Stage.of(update, delete);
    Line late = stage.line(update).noting("arrives late");
    return stage
        .play(stage.seed(), stage.line(delete), late, stage.select())
        .fixing(late, late.withIf("EXISTS"));
  }
}
