package dev.cqlvet.rules.batch;

import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.LoopWrites;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Two members of a batch touch one cell with one timestamp, and the later is meant to win. */
public final class BatchOrder extends Rule {
  public BatchOrder() {
    super("batch-order", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (BatchRun batch : program.batches()) {
      Map<WriteRun, Integer> position = new HashMap<>();
      batch.members().forEach(member -> position.put(member, position.size()));
      RowIndex<WriteRun> index =
          new RowIndex<>(batch.members().stream().filter(BatchOrder::canLose));
      Set<WriteRun> settled = new HashSet<>();

      for (WriteRun first : batch.members()) {
        if (settled.contains(first) || (batch.isConditional() && isBackdated(first))) {
          continue;
        }
        List<WriteRun> losers =
            index
                .sharingRowWith(first)
                .filter(
                    second -> position.getOrDefault(second, 0) > position.getOrDefault(first, 0))
                .filter(second -> !settled.contains(second) && collide(first, second))
                .toList();
        settled.addAll(losers);
        losers.stream()
            .findFirst()
            .or(() -> Optional.of(first).filter(LoopWrites::repeatsOneCell))
            .ifPresent(second -> report(first, second, findings));
      }
    }
  }

  /** A transaction dates the tombstone of a range or partition a microsecond before its writes. */
  private static boolean isBackdated(WriteRun write) {
    return write.deletesRows() && !(Keys.namesOneRow(write) && Keys.isWhole(write.usage()));
  }

  private static boolean canLose(WriteRun write) {
    return write.storesData() && !write.usage().evident().hasCounters();
  }

  private static boolean collide(WriteRun first, WriteRun second) {
    return first.canRunWith(second)
        && shareTimestamp(first, second)
        && (first.deletesRows()
            ? Keys.covers(first, second)
            : Clash.between(first, second).isPresent());
  }

  private static boolean shareTimestamp(WriteRun first, WriteRun second) {
    Optional<Value> one = first.timestamp().map(Argument::value);
    Optional<Value> other = second.timestamp().map(Argument::value);
    return one.isEmpty() ? other.isEmpty() : other.filter(one.get()::sameAs).isPresent();
  }

  private static void report(WriteRun first, WriteRun second, Findings findings) {
    String table = first.usage().name();
    Optional<String> column =
        first.equals(second)
            ? LoopWrites.varying(first)
            : Clash.between(first, second).map(Clash::column);
    Optional<String> rewritten = column.filter(first.liveColumns()::contains);
    findings
        .report(
            placeOf(first),
            rewritten
                .map(name ->
                    "this batch writes `%s` of `%s` twice with one timestamp, so the order does not decide the value"
                        .formatted(name, table))
                .orElse(
                    "this batch deletes %s of `%s` and writes it again with one timestamp, so the delete wins"
                        .formatted(column.map(name -> "`" + name + "`").orElse("a row"), table)))
        .label(
            rewritten.isPresent() ? "may win though it comes first" : "wins though it comes first")
        .related(placeOf(second), "written again here")
        .about(first)
        .against(second)
        .help("give the later statement a greater `USING TIMESTAMP`, or send the two apart")
        .demo(() -> OrderDemo.of(first, second, rewritten));
  }

  private static Span placeOf(WriteRun member) {
    return member.member().map(Statement.Member::added).orElseGet(member::span);
  }
}
