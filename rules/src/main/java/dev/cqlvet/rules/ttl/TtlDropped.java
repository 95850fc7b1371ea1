package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.flow.Resave;
import dev.cqlvet.analysis.model.Clauses;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.source.MappedText;
import java.util.List;

/** A write with no TTL puts a live value into a row that another write makes expire. */
public final class TtlDropped extends Rule {
  public TtlDropped() {
    super("ttl-dropped", Level.WARNING);
  }

  @Override
  public List<String> supersedes() {
    return List.of("ghost-row");
  }

  @Override
  public void check(Program program, Findings findings) {
    for (TableUsage table : program.usages()) {
      RowIndex<WriteRun> expiring =
          new RowIndex<>(table.writes().stream().filter(Lifetimes::expires));
      if (expiring.isEmpty()) {
        continue;
      }
      RowIndex<WriteRun> permanent =
          new RowIndex<>(
              table.writes().stream()
                  .filter(write ->
                      write.isInsert() && write.ttl().isEmpty() && !Resave.is(program, write)));
      Twins twins = new Twins(table, expiring);
      for (WriteRun write : table.writes()) {
        if (dropsTtl(write, program)) {
          expiring
              .sharingRowWith(write)
              .filter(cause ->
                  Lifetimes.sharesColumn(cause, write) || makesRowExpire(cause, write, permanent))
              .findFirst()
              .filter(_ -> !twins.include(write))
              .ifPresent(cause -> report(write, cause, findings));
        }
      }
    }
  }

  private static boolean dropsTtl(WriteRun write, Program program) {
    return (write.isUpdate() || Resave.is(program, write))
        && write.ttl().isEmpty()
        && !write.liveColumns().isEmpty()
        && write.liveColumns().stream().noneMatch(MappedText::hasHole)
        && !Lifetimes.mayHaveDefault(write);
  }

  /** An INSERT does, unless it is a lease beside the permanent INSERT of these columns. */
  private static boolean makesRowExpire(
      WriteRun cause, WriteRun write, RowIndex<WriteRun> permanent) {
    return cause.isInsert()
        && write.isUpdate()
        && !write.liveChanges().stream().allMatch(change -> change.column().isStatic())
        && permanent
            .sharingRowWith(write)
            .noneMatch(insert -> Lifetimes.sharesColumn(insert, write));
  }

  private static void report(WriteRun write, WriteRun cause, Findings findings) {
    String unless =
        write.table().isComplete()
            ? ""
            : ", unless the table, whose definition was not found, has a default TTL";
    long ttl = Lifetimes.secondsOrSample(cause);
    findings
        .report(
            write.span(),
            "this %s makes %s permanent in a row of `%s` that expires%s"
                .formatted(
                    write.typed().kind(),
                    Wording.names(write.liveColumns()),
                    write.usage().name(),
                    unless))
        .label("no USING TTL")
        .about(write)
        .related(
            Lifetimes.clause(cause),
            "the row is written with " + Lifetimes.describe(cause) + " here")
        .against(cause)
        .help(
            "add `USING TTL ?` with the row's remaining TTL, or `USING TTL 0` if it is meant to stay")
        .fix(
            write
                .written()
                .fix(
                    "add `USING TTL " + ttl + "`",
                    Fix.Safety.UNSAFE,
                    Clauses.ttl(write.typed().source(), Long.toString(ttl)))
                .filter(_ -> cause.ttlSeconds().isPresent() && write.typed().ttl().isEmpty()))
        .demo(() -> TtlDemos.leftBehind(write, cause, ttl));
  }
}
