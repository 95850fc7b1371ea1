package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.flow.LoopWrites;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Statement.Batch.Kind;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A write has IN on the partition key, or an unlogged batch spans partitions. */
public final class MultiPartitionWrite extends Rule {
  public MultiPartitionWrite() {
    super("multi-partition-write", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      write.where().stream()
          .filter(test -> listsPartitions(test, write))
          .findFirst()
          .ifPresent(test ->
              findings
                  .report(
                      write.span(test.range()),
                      "this %s goes to one partition of `%s` for each `%s`, and may reach only some of them"
                          .formatted(
                              write.typed().kind(),
                              write.usage().name(),
                              test.columns().getFirst().name()))
                  .label("IN on the partition key")
                  .about(write)
                  .help("send one statement for each partition"));
    }
    for (BatchRun batch : program.batches()) {
      if (batch.kind().equals(Optional.of(Kind.UNLOGGED)) && !batch.isConditional()) {
        batch.members().stream()
            .filter(member -> variesInLoop(member) || isApart(batch.members().getFirst(), member))
            .findFirst()
            .ifPresent(member -> report(batch, member, findings));
      }
    }
  }

  /** The only key column that a write names must be the partition key. */
  private static boolean listsPartitions(Restriction test, WriteRun write) {
    return test instanceof Restriction.OnColumn on
        && on.operator() == Operator.IN
        && (on.column().isPartitionKey() || write.where().size() == 1)
        && !(write.argument(on.value()).value() instanceof Items items
            && items.isExact()
            && items.items().size() < 2);
  }

  private static List<Value> partition(WriteRun write) {
    return write.usage().partitionKey().orElse(List.of()).stream()
        .flatMap(column -> write.key(column).stream())
        .map(Argument::value)
        .toList();
  }

  /** A loop over one group of an outer loop is how rows are batched by partition. */
  private static boolean variesInLoop(WriteRun member) {
    List<Loop> adding = LoopWrites.loopsAdding(member);
    return partition(member).stream()
        .flatMap(key -> key.sources(Value.Element.class).stream())
        .anyMatch(element ->
            adding.stream().anyMatch(loop -> loop.id() == element.loop())
                && element.source().sources(Value.Element.class).isEmpty());
  }

  /** Tables of one keyspace share a partition where their keys are equal. */
  private static boolean isApart(WriteRun first, WriteRun other) {
    List<Value> these = partition(first);
    List<Value> those = partition(other);
    return !these.isEmpty()
        && !those.isEmpty()
        && first.canRunWith(other)
        && Stream.concat(these.stream(), those.stream())
            .noneMatch(key -> key.derivesFrom(Value.Unknown.class::isInstance))
        && (these.size() != those.size()
            || IntStream.range(0, these.size()).anyMatch(i -> !these.get(i).sameAs(those.get(i))));
  }

  private static void report(BatchRun batch, WriteRun member, Findings findings) {
    List<String> tables =
        batch.members().stream().map(each -> each.usage().name()).distinct().toList();
    findings
        .report(
            batch.at(),
            "this unlogged batch can span partitions of "
                + Wording.names(tables)
                + ", and may reach only some of them")
        .label("not all or nothing")
        .related(member.span(), "its partition key varies within the batch")
        .related(member.places())
        .help(
            "send one batch or statement for each partition, or use a logged batch if all must be applied");
  }
}
