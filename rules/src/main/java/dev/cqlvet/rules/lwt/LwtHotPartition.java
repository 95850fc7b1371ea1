package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.flow.Cell;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.Optional;

/** Conditional writes that all go to one partition. */
public final class LwtHotPartition extends Rule {
  public LwtHotPartition() {
    super("lwt-hot-partition", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      if (!write.isConditional() || write.java().isEmpty()) {
        continue;
      }
      List<String> partition = write.usage().partitionKey().orElse(write.usage().primaryKey());
      List<Value> key = valuesOf(write, partition);
      if (key.isEmpty() || key.size() < partition.size()) {
        continue;
      }
      List<Loop> loops = write.java().get().event().context().loops();
      if (key.stream()
          .allMatch(value -> Conversions.isConstant(value) && !varies(program, value, loops))) {
        report(write, "has a constant partition key", findings);
      } else {
        loops.stream()
            .filter(loop -> walksPartition(program, write, key, loop))
            .findFirst()
            .ifPresent(loop ->
                report(write, "runs once for each row of one partition", findings)
                    .related(loop.at(), "the loop"));
      }
    }
  }

  private static boolean walksPartition(
      Program program, WriteRun write, List<Value> partition, Loop loop) {
    return partition.stream().allMatch(value -> isFixed(program, value, loop))
        && valuesOf(write, write.usage().primaryKey()).stream()
            .anyMatch(value -> varies(program, value, List.of(loop)));
  }

  /** A key that is read from rows is fixed if the query fixed it. */
  private static boolean isFixed(Program program, Value value, Loop loop) {
    return Cell.of(program, value)
        .flatMap(cell -> cell.query().key(cell.column()))
        .map(Argument::value)
        .or(() -> Optional.of(value))
        .filter(key ->
            !key.derivesFrom(Value.Unknown.class::isInstance)
                && !varies(program, key, List.of(loop)))
        .isPresent();
  }

  private static boolean varies(Program program, Value value, List<Loop> loops) {
    return loops.stream().anyMatch(loop -> Origins.dependsOn(program, value, loop));
  }

  private static List<Value> valuesOf(WriteRun write, List<String> columns) {
    return columns.stream()
        .flatMap(column -> write.key(column).stream())
        .map(Argument::value)
        .toList();
  }

  private static Draft report(WriteRun write, String reason, Findings findings) {
    return findings
        .report(
            write.span(),
            "this conditional write to `%s` %s, so its transactions all contend"
                .formatted(write.usage().name(), reason))
        .about(write)
        .help("spread the writes over partitions, or send those for one partition as one batch");
  }
}
