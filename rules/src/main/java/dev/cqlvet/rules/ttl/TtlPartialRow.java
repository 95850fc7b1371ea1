package dev.cqlvet.rules.ttl;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An UPDATE gives some cells of a row another lifetime than the INSERT gave the rest. */
public final class TtlPartialRow extends Rule {

  public TtlPartialRow() {
    super("ttl-partial-row", Level.WARNING);
  }

  @Override
  public List<String> supersedes() {
    return List.of("ghost-row");
  }

  @Override
  public void check(Program program, Findings findings) {
    for (TableUsage table : program.usages()) {
      List<WriteRun> updates =
          table.writes().stream()
              .filter(write ->
                  write.isUpdate()
                      && (Lifetimes.expires(write) || takesDefault(write))
                      && !write.liveChanges().isEmpty())
              .toList();
      if (updates.isEmpty()) {
        continue;
      }
      RowIndex<WriteRun> inserts =
          new RowIndex<>(table.writes().stream().filter(WriteRun::isInsert));
      Set<Written> exact =
          updates.stream()
              .filter(update -> Lifetimes.keepsRemaining(update, program))
              .map(Run::written)
              .collect(Collectors.toSet());
      for (WriteRun update : updates) {
        if (takesDefault(update)) {
          checkDefault(update, inserts, findings);
        } else if (!exact.contains(update.written())) {
          checkOwnTtl(
              update, inserts.sharingRowWith(update).toList(), renewed(update, program), findings);
        }
      }
    }
  }

  private static boolean takesDefault(WriteRun write) {
    return write.ttl().isEmpty() && write.table().defaultTtl().orElse(0) > 0;
  }

  /**
   * The columns that the UPDATE sets, with those of the expiring UPDATEs in its batch or method.
   */
  private static Set<String> renewed(WriteRun update, Program program) {
    Stream<? extends Run> companions =
        update.java().isPresent()
            ? program.runsIn(update.java().get().trace()).stream()
            : program.batchOf(update).map(BatchRun::members).orElse(List.of(update)).stream();
    return companions
        .flatMap(run ->
            run instanceof WriteRun write
                    && write.isUpdate()
                    && Lifetimes.expires(write)
                    && write.mayShareRowWith(update)
                ? write.changes().stream()
                : Stream.empty())
        .map(change -> change.column().name())
        .collect(Collectors.toSet());
  }

  private static void checkDefault(WriteRun update, RowIndex<WriteRun> inserts, Findings findings) {
    int standard = update.table().defaultTtl().orElseThrow();
    inserts
        .sharingRowWith(update)
        .filter(
            insert -> Lifetimes.expires(insert) && insert.ttlSeconds().orElse(standard) < standard)
        .filter(insert -> !update.liveColumns().containsAll(insert.liveColumns()))
        .findFirst()
        .ifPresent(insert ->
            report(
                    update,
                    insert,
                    findings,
                    "this UPDATE gives %s the default TTL of %d s, to outlive the rest of the row of `%s`"
                        .formatted(
                            Wording.names(update.liveColumns()), standard, update.usage().name()))
                .label("no USING TTL")
                .demo(() -> unevenExpiry(update, insert, standard)));
  }

  private static void checkOwnTtl(
      WriteRun update, List<WriteRun> inserts, Set<String> renewed, Findings findings) {
    List<WriteRun> overlapping =
        inserts.stream().filter(insert -> Lifetimes.sharesColumn(insert, update)).toList();
    List<WriteRun> expiring =
        (overlapping.isEmpty() && outlivesAll(update, inserts) ? inserts : overlapping)
            .stream().filter(insert -> Lifetimes.expires(insert) || takesDefault(insert)).toList();
    Predicate<WriteRun> isRenewed = insert -> renewed.containsAll(insert.liveColumns());
    String table = update.usage().name();
    if (!expiring.isEmpty() && expiring.stream().noneMatch(isRenewed)) {
      WriteRun insert = expiring.getFirst();
      List<String> left =
          insert.liveColumns().stream().filter(column -> !renewed.contains(column)).toList();
      report(
              update,
              insert,
              findings,
              "this UPDATE renews only part of a row of `%s`: %s will expire at another time"
                  .formatted(table, Wording.names(left)))
          .label("renews only " + Wording.names(update.liveColumns()))
          .demo(() -> unevenExpiry(update, insert, Lifetimes.secondsOrSample(update)));
    } else if (expiring.isEmpty()
        && !overlapping.isEmpty()
        && inserts.stream().allMatch(isRenewed)
        && !Lifetimes.mayHaveDefault(update)) {
      report(
              update,
              overlapping.getFirst(),
              findings,
              "this UPDATE makes every value of a row of `%s` expire, but its key stays for ever"
                  .formatted(table))
          .label("does not reach the row marker")
          .help("write the row again with `INSERT … USING TTL`, which gives its marker the TTL too")
          .demo(() -> bareKey(update, overlapping.getFirst()));
    }
  }

  /** A column that no INSERT writes is a lease, unless it lives as long as the row was meant to. */
  private static boolean outlivesAll(WriteRun update, List<WriteRun> inserts) {
    return update.ttlSeconds().isPresent()
        && inserts.stream()
            .allMatch(insert ->
                Lifetimes.expires(insert)
                    && insert.ttlSeconds().orElse(Long.MAX_VALUE)
                        <= update.ttlSeconds().getAsLong());
  }

  private static Draft report(WriteRun update, WriteRun insert, Findings findings, String message) {
    String lifetime =
        Lifetimes.expires(insert)
            ? Lifetimes.describe(insert)
            : takesDefault(insert) ? "the default TTL" : "no TTL";
    return findings
        .report(update.span(), message)
        .about(update)
        .related(Lifetimes.clause(update), "its TTL")
        .related(Lifetimes.clause(insert), "the row is inserted with " + lifetime + " here")
        .against(insert)
        .help(
            "write the whole row again with an INSERT, or use the row's remaining TTL, read with `TTL()`");
  }

  private static Demo unevenExpiry(WriteRun update, WriteRun insert, long updateTtl) {
    long rowTtl =
        takesDefault(insert)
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

  private static Demo bareKey(WriteRun update, WriteRun insert) {
    long ttl = Lifetimes.secondsOrSample(update);
    Stage stage = Stage.of(update, insert);
    Line renewal = stage.line(update);
    return stage
        .play(stage.first(insert), renewal, Line.advance(ttl + 1), stage.select())
        .fixing(renewal, stage.line(insert, 2).withoutIf().withTtl(ttl));
  }
}
