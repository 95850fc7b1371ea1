package dev.cqlvet.rules.race;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Rivals;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Cell;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Options;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.javasrc.fact.Setting;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A method reads back its own write, and both go to one replica. */
public final class StaleRead extends Rule {
  public StaleRead() {
    super("stale-read", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    Sequence sequence = new Sequence(program);
    for (WriteRun write : program.writes()) {
      Optional<Setting> written = atOne(program, write);
      for (Run later : written.isPresent() ? sequence.after(write).toList() : List.<Run>of()) {
        if (later instanceof QueryRun query && readsBack(query, write)) {
          atOne(program, query)
              .ifPresent(read -> report(write, written.get(), query, read, findings));
        }
      }
    }
  }

  private static Optional<Setting> atOne(Program program, Run run) {
    return Options.effective(program, run, Setting.Option.CONSISTENCY)
        .filter(
            setting -> Options.level(setting).filter(level -> level.replicas() == 1).isPresent());
  }

  private static boolean readsBack(QueryRun query, WriteRun write) {
    return Keys.covers(query, write)
        && (!write.isUpdate()
            || write.changes().stream()
                .anyMatch(change -> Cell.isSelected(query, change.column().name())));
  }

  private static void report(
      WriteRun write, Setting written, QueryRun query, Setting read, Findings findings) {
    findings
        .report(
            query.span(),
            "this read of `%s` may ask a replica that the write before it has not reached"
                .formatted(query.usage().name()))
        .related(write.span(), "the row is written here")
        .related(written.at(), "one replica acknowledges the write")
        .related(read.at(), "one replica answers the read")
        .about(query)
        .against(write)
        .help("write and read at a quorum, or use the values that were written")
        .demo(() -> demo(write, query));
  }

  private static Demo demo(WriteRun write, QueryRun query) {
    Stage stage = Stage.of(write, query);
    Line one = Line.of(new Directive.Level(Consistency.ONE));
    Line lag = Line.of(new Directive.ReplicaLag(Duration.ofSeconds(1)));
    return stage
        .play(
            Rivals.of(stage, write),
            lag,
            one,
            stage.line(write, 2),
            one,
            stage.select().at(query.span()))
        .fixing(one, Line.of(new Directive.Level(Consistency.QUORUM)))
        .assuming(List.of(Rivals.LAG_CAVEAT));
  }
}
