package dev.cqlvet.rules.statement;

import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.ast.Statement.Batch.Kind;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The server refuses a statement that parses, or a batch that the driver puts together. */
public final class InvalidStatement extends Rule {
  public InvalidStatement() {
    super("invalid-statement", Level.ERROR);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (Written statement : program.statements()) {
      statement
          .rejection()
          .filter(why -> !hasOwnRule(why.kind()))
          .ifPresent(why -> Rejections.report(statement, why, program, findings));
      if (statement.verdict() instanceof Verdict.Accepted) {
        checkFault(statement, program, findings);
      }
    }
    for (BatchRun batch : program.batches()) {
      if (batch.isDriverObject()) {
        checkPartitions(batch, findings);
        checkCounters(batch, findings);
      }
    }
  }

  private static boolean hasOwnRule(Verdict.Kind kind) {
    return switch (kind) {
      case SYNTAX, TIMESTAMP_WITH_CONDITION -> true;
      case TTL_TOO_LARGE, UNKNOWN_NAME, ALREADY_EXISTS, NEEDS_FILTERING, INVALID -> false;
    };
  }

  /** The server meets some faults only when it has a row to write, so the write never succeeds. */
  private static void checkFault(Written statement, Program program, Findings findings) {
    statement
        .verdict()
        .obstacle()
        .filter(
            _ -> statement.alternatives().stream().allMatch(each -> each.obstacle().isPresent()))
        .ifPresent(why ->
            Rejections.draft(statement, why, program, findings)
                .label("refused whenever the write would apply"));
  }

  private static void checkPartitions(BatchRun batch, Findings findings) {
    batch
        .pair(WriteRun::isConditional, InvalidStatement::isInOtherPartition)
        .ifPresent(pair ->
            report(
                    pair.second(),
                    "a conditional batch must stay in one partition of `"
                        + pair.first().usage().name()
                        + "`, and this member leaves it",
                    findings)
                .related(pair.first().span(), "this member has the condition")
                .against(pair.first())
                .help(
                    "run the conditional statement first, and the other writes once it has applied"));
  }

  private static boolean isInOtherPartition(WriteRun conditional, WriteRun other) {
    List<String> names = List.of(conditional.table().name(), other.table().name());
    return names.stream().noneMatch(MappedText::hasHole)
        && (!names.getFirst().equals(names.getLast())
            || (conditional.table().isComplete()
                && conditional.differsFrom(
                    other, conditional.usage().partitionKey().orElseThrow())));
  }

  private static void checkCounters(BatchRun batch, Findings findings) {
    String help = "send counter updates in a counter batch of their own";
    for (WriteRun member : batch.members()) {
      if (batch.kind().equals(Optional.of(Kind.LOGGED)) && all(member, Table::hasCounters)) {
        report(
                member,
                "a logged batch cannot update the counters of `" + member.usage().name() + "`",
                findings)
            .related(batch.at(), "the batch is logged")
            .help(help);
        return;
      }
      if (batch.kind().equals(Optional.of(Kind.COUNTER))
          && all(member, table -> !table.hasCounters())) {
        report(
                member,
                "a counter batch cannot write to `"
                    + member.usage().name()
                    + "`, which has no counters",
                findings)
            .related(batch.at(), "the counter batch")
            .help(help);
        return;
      }
    }
    batch
        .pair(
            member -> all(member, table -> !table.hasCounters()),
            (_, member) -> all(member, Table::hasCounters))
        .ifPresent(pair ->
            report(
                    pair.second(),
                    "a batch cannot mix the counters of `"
                        + pair.second().usage().name()
                        + "` with other writes",
                    findings)
                .related(pair.first().span(), "this member writes no counter")
                .help(help));
  }

  private static boolean all(WriteRun member, Predicate<Table> test) {
    return member.definitions().stream().allMatch(table -> table.isComplete() && test.test(table));
  }

  private static Draft report(WriteRun member, String message, Findings findings) {
    Span added =
        member.java().flatMap(JavaUse::member).map(each -> each.added()).orElse(member.span());
    return findings.report(added, message).label("the server refuses the batch").about(member);
  }
}
