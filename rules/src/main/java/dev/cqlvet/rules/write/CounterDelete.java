package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A counter is deleted, and that key is then counted again on the same path. */
public final class CounterDelete extends Rule {
  public CounterDelete() {
    super("counter-delete", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Sequence sequence = new Sequence(program);
    for (TableUsage usage : program.usages()) {
      if (usage.evident().hasCounters()) {
        RowIndex<WriteRun> scripted =
            new RowIndex<>(usage.writes().stream().filter(write -> write.java().isEmpty()));
        for (WriteRun delete : usage.writes()) {
          if (!delete.isUpdate()) {
            check(
                delete,
                delete.java().isPresent() ? sequence.after(delete) : below(delete, scripted),
                findings);
          }
        }
      }
    }
  }

  private static Stream<WriteRun> below(WriteRun line, RowIndex<WriteRun> scripted) {
    Span at = line.span();
    return scripted
        .sharingRowWith(line)
        .filter(
            other -> other.span().file().equals(at.file()) && other.span().start() > at.start());
  }

  private static void check(WriteRun delete, Stream<? extends Run> later, Findings findings) {
    later
        .filter(WriteRun.class::isInstance)
        .map(WriteRun.class::cast)
        .filter(count ->
            count.isUpdate() && Keys.covers(delete, count) && revived(delete, count).isPresent())
        .findFirst()
        .ifPresent(count -> report(delete, count, findings));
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
        .against(count)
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
