package dev.cqlvet.rules.ttl;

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
                      && (Lifetimes.expires(write) || Lifetimes.takesDefault(write))
                      && !write.liveChanges().isEmpty())
              .toList();
      if (updates.isEmpty()) {
        continue;
      }
      RowIndex<WriteRun> inserts =
          new RowIndex<>(table.writes().stream().filter(WriteRun::isInsert));
      Set<Written> exact =
          updates.stream()
              .filter(update -> Renewal.keepsRemaining(program, update))
              .map(Run::written)
              .collect(Collectors.toSet());
      for (WriteRun update : updates) {
        if (Lifetimes.takesDefault(update)) {
          checkDefault(update, inserts, findings);
        } else if (!exact.contains(update.written())) {
          checkOwnTtl(
              update,
              inserts.sharingRowWith(update).toList(),
              Renewal.columns(program, update),
              findings);
        }
      }
    }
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
                .demo(() -> TtlDemos.unevenExpiry(update, insert, standard)));
  }

  private static void checkOwnTtl(
      WriteRun update, List<WriteRun> inserts, Set<String> renewed, Findings findings) {
    List<WriteRun> overlapping =
        inserts.stream().filter(insert -> Lifetimes.sharesColumn(insert, update)).toList();
    List<WriteRun> expiring =
        (overlapping.isEmpty() && Renewal.outlivesAll(update, inserts) ? inserts : overlapping)
            .stream()
                .filter(insert -> Lifetimes.expires(insert) || Lifetimes.takesDefault(insert))
                .toList();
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
          .demo(() -> TtlDemos.unevenExpiry(update, insert, Lifetimes.secondsOrSample(update)));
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
          .demo(() -> TtlDemos.bareKey(update, overlapping.getFirst()));
    }
  }

  private static Draft report(WriteRun update, WriteRun insert, Findings findings, String message) {

    return findings
        .report(update.span(), message)
        .about(update)
        .related(Lifetimes.clause(update), "its TTL")
        .related(
            Lifetimes.clause(insert),
            "the row is inserted with " + Lifetimes.describe(insert) + " here")
        .against(insert)
        .help(
            "write the whole row again with an INSERT, or use the row's remaining TTL, read with `TTL()`");
  }
}
