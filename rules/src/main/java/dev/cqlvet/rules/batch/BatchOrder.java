package dev.cqlvet.rules.batch;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Loop;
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
          new RowIndex<>(batch.members().stream().filter(BatchOrder::storesData));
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
            .or(() -> Optional.of(first).filter(BatchOrder::repeatsOneCell))
            .ifPresent(second -> report(first, second, findings));
      }
    }
  }

  /** A transaction dates the tombstone of a range or partition a microsecond before its writes. */
  private static boolean isBackdated(WriteRun write) {
    return write.deletesRows() && !(Keys.namesOneRow(write) && Keys.isWhole(write.usage()));
  }

  private static boolean storesData(WriteRun write) {
    return (write.isInsert() || !write.liveChanges().isEmpty())
        && !write.usage().evident().hasCounters();
  }

  private static boolean collide(WriteRun first, WriteRun second) {
    return Sequence.canBothRun(first, second)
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

  /** A member that a loop adds with a new value each time, and never a new key. */
  private static boolean repeatsOneCell(WriteRun write) {
    List<String> key = write.usage().primaryKey();
    return write.table().hasKnownKey()
        && write.timestamp().isEmpty()
        && key.stream()
            .allMatch(column ->
                write.key(column).filter(given -> Origins.isSteady(given.value())).isPresent())
        && varying(write).isPresent();
  }

  private static Optional<String> varying(WriteRun write) {
    List<Loop> loops =
        write
            .java()
            .flatMap(JavaUse::member)
            .map(member -> member.when().loops())
            .orElse(List.of());
    return write.liveColumns().stream()
        .filter(column ->
            write.assigned(column).stream()
                .anyMatch(given ->
                    loops.stream()
                        .map(Loop::variable)
                        .anyMatch(each ->
                            each instanceof Value.Element
                                && Origins.contains(given.value(), each))))
        .findFirst();
  }

  private static void report(WriteRun first, WriteRun second, Findings findings) {
    String table = first.usage().name();
    Optional<String> column =
        first.equals(second) ? varying(first) : Clash.between(first, second).map(Clash::column);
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
        .demo(() -> demo(first, second, rewritten));
  }

  private static Span placeOf(WriteRun member) {
    return member
        .java()
        .flatMap(JavaUse::member)
        .map(Statement.Member::added)
        .orElseGet(member::span);
  }

  private static Demo demo(WriteRun first, WriteRun second, Optional<String> rewritten) {
    Stage stage = Stage.of(second, first);
    Line early = stage.line(first, 3);
    Line late = stage.line(second, 2);
    List<Line> members =
        rewritten
            .filter(column -> first.assigned(column).isPresent())
            .map(column ->
                List.of(
                    early.with(column, stage.sample(column, 2)),
                    late.with(column, stage.sample(column, 1))))
            .orElse(List.of(early, late))
            .stream()
            .map(Line::withoutIf)
            .toList();
    Line batch = Line.batch(dev.cqlvet.cql.ast.Statement.Batch.Kind.LOGGED, members);
    return stage
        .play(batch, Keys.namesOneRow(second) ? stage.select() : stage.selectAll("*"))
        .fixing(batch, members.getFirst(), members.getLast())
        .assuming(
            rewritten
                .map(_ -> "the two values are samples, of which the first is the greater")
                .stream()
                .toList());
  }
}
