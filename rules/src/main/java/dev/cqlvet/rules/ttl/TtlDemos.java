package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.TtlAmount;
import dev.cqlvet.analysis.model.WriteRun;

/** The demonstrations of cells that expire at the wrong time. */
final class TtlDemos {

  private TtlDemos() {}

  static Demo leftBehind(WriteRun write, WriteRun cause, long ttl) {
    Stage stage = Stage.of(write, cause);
    Line plain = stage.line(write, 2);
    return stage
        .play(stage.first(cause), plain, Line.advance(ttl + 1), stage.select())
        .fixing(plain, plain.withTtl(ttl));
  }

  static Demo unevenExpiry(WriteRun update, WriteRun insert, long updateTtl) {
    long rowTtl =
        Lifetimes.takesDefault(insert)
            ? insert.table().defaultTtl().orElseThrow()
            : Lifetimes.secondsOrSample(insert);
    long left = rowTtl / 2 == updateTtl ? updateTtl + 1 : Math.max(1, rowTtl / 2);
    Stage stage = Stage.of(update, insert);
    Line renewal = stage.line(update);
    return stage
        .play(
            stage.first(insert),
            Line.advance(rowTtl - left),
            renewal,
            Line.advance(Math.min(left, updateTtl)),
            stage.select())
        .fixing(renewal, renewal.withTtl(left));
  }

  static Demo bareKey(WriteRun update, WriteRun insert) {
    long ttl = Lifetimes.secondsOrSample(update);
    Stage stage = Stage.of(update, insert);
    Line renewal = stage.line(update);
    return stage
        .play(stage.first(insert), renewal, Line.advance(ttl + 1), stage.select())
        .fixing(renewal, stage.line(insert, 2).withoutIf().withTtl(ttl));
  }

  static Demo tooLong(WriteRun write, long given, long meant) {
    Stage stage = Stage.of(write);
    Line faulty = stage.line(write).withTtl(given);
    Demo demo =
        given > TtlAmount.LONGEST
            ? stage.play(faulty).showingRefusal()
            : stage.play(
                faulty,
                Line.advance(meant + 1).noting("the time that was meant passes"),
                stage.select());
    return demo.fixing(faulty, faulty.withTtl(meant));
  }
}
