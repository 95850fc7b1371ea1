package dev.cqlvet.rules.statement;

import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Clauses;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Runs;
import dev.cqlvet.analysis.model.TextEdit;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.Span;
import java.util.OptionalLong;

/** A conditional statement or batch is given a write timestamp. */
public final class TimestampWithIf extends Rule {
  private static final String HELP =
      "remove the timestamp; to order writes by time, keep it in a column and compare it in the IF clause";

  public TimestampWithIf() {
    super("timestamp-with-if", Level.ERROR);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (Written statement : program.statements()) {
      statement
          .rejection()
          .filter(why -> why.kind() == Verdict.Kind.TIMESTAMP_WITH_CONDITION)
          .ifPresent(why -> reportRefused(statement, why, program, findings));
    }
    for (WriteRun write : program.writes()) {
      if (write.isConditional()) {
        program
            .batchOf(write)
            .flatMap(BatchRun::statement)
            .or(() -> write.java().map(JavaUse::statement))
            .flatMap(sent -> sent.setting(Setting.Option.TIMESTAMP))
            .filter(setting -> takesEffect(setting, write))
            .ifPresent(setting -> reportIgnored(write, setting, findings));
      }
    }
    for (BatchRun batch : program.batches()) {
      batch
          .pair(WriteRun::isConditional, (_, other) -> other.timestamp().isPresent())
          .ifPresent(pair -> reportMember(pair.second(), pair.first(), findings));
    }
  }

  /** Both drivers take the least long for "no timestamp". */
  private static boolean takesEffect(Setting setting, WriteRun write) {
    return !setting.value().number().equals(OptionalLong.of(Long.MIN_VALUE))
        && !Guard.exclusive(setting.when().guards(), write.context().guards());
  }

  private static void reportRefused(
      Written statement, Verdict.Rejected why, Program program, Findings findings) {
    Draft finding =
        Rejections.report(statement, why, program, findings)
            .label("not allowed with IF")
            .help(HELP);
    for (Range clause :
        Clauses.timestampPartAround(statement.source(), why.range()).stream().toList()) {

      String text = statement.text().text();
      // A marker cannot go without the value that is bound to it.
      boolean isLiteral = why.range().of(text).chars().noneMatch(c -> c == '?' || c == ':');
      Range withSpace =
          new Range(
              clause.start() - (text.startsWith(" U", clause.start() - 1) ? 1 : 0), clause.end());
      finding.fix(
          statement
              .fix("remove the timestamp", Fix.Safety.UNSAFE, new TextEdit(withSpace, ""))
              .filter(_ -> isLiteral));
      Runs.apart(statement.without(clause)).stream()
          .filter(WriteRun::isConditional)
          .findFirst()
          .ifPresent(write ->
              finding
                  .related(conditionOf(write), "the condition")
                  .demo(() -> TimestampDemos.refusal(write)));
    }
  }

  private static void reportMember(WriteRun stamped, WriteRun conditional, Findings findings) {
    findings
        .report(
            stamped.span(stamped.typed().source().using().orElseThrow().range()),
            "the server ignores this timestamp on `"
                + stamped.usage().name()
                + "`, because the statement is in a conditional batch")
        .label("has no effect")
        .about(stamped)
        .related(conditionOf(conditional), "the condition")
        .against(conditional)
        .help(HELP)
        .demo(() -> TimestampDemos.ignored(stamped, conditional));
  }

  private static void reportIgnored(WriteRun write, Setting setting, Findings findings) {
    findings
        .report(
            setting.at(),
            "the server ignores this timestamp, because the write to `"
                + write.usage().name()
                + "` has an IF clause")
        .label("has no effect")
        .about(write)
        .related(conditionOf(write), "the condition")
        .help(HELP)
        .demo(() -> TimestampDemos.ignored(write));
  }

  private static Span conditionOf(WriteRun write) {
    return write.span(write.typed().condition().orElseThrow().range());
  }
}
