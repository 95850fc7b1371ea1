package dev.cqlvet.rules.statement;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Rivals;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.executor.Executor;
import dev.cqlvet.executor.script.Directive;
import java.util.List;

/** Shows a timestamp beside an IF clause being refused or ignored. */
final class TimestampDemos {
  /** Ten days before a demonstration's clock starts. */
  private static final long SAMPLE_MICROS = (Executor.START.getEpochSecond() - 864_000) * 1_000_000;

  private TimestampDemos() {}

  static Demo refusal(WriteRun write) {
    Stage stage = Stage.of(write);
    Line plain = stage.line(write);
    Line stamped = plain.withTimestamp(SAMPLE_MICROS);
    return stage
        .play(write.isInsert() ? List.of(stamped) : List.of(stage.seed(), stamped))
        .fixing(stamped, plain)
        .showingRefusal();
  }

  /** Without its IF the write takes the timestamp, which is older than the row's. */
  static Demo ignored(WriteRun write) {
    Stage stage = Stage.of(write);
    Line conditional = stage.line(write);
    Line before = write.isInsert() ? stage.delete() : stage.seed();
    return stage
        .play(
            before.noting("a newer write"),
            Line.of(new Directive.Timestamp(SAMPLE_MICROS)),
            conditional.noting("ten days older"),
            stage.select())
        .fixing(
            conditional.noting("ten days older"), conditional.withoutIf().noting("ten days older"));
  }

  /** The same for a member of a batch, which takes its timestamp once the other has no IF. */
  static Demo ignored(WriteRun stamped, WriteRun conditional) {
    Stage stage = Stage.of(stamped, conditional);
    Stage beside = Stage.of(conditional, stamped);
    Line old = stage.line(stamped, 3).withTimestamp(SAMPLE_MICROS);
    Line batch = Line.batch(Statement.Batch.Kind.LOGGED, List.of(stage.line(conditional), old));
    Line newer = Rivals.of(stage, stamped).noting("a newer write");
    Line premise =
        (conditional.isInsert() ? beside.delete() : beside.seed())
            .noting("so that the condition holds");
    return stage
        .play(newer, premise, batch, stage.select())
        .fixing(
            batch,
            Line.batch(
                Statement.Batch.Kind.LOGGED, List.of(stage.line(conditional).withoutIf(), old)))
        .unlessAlike("the other member of the batch overwrites the same cells");
  }
}
