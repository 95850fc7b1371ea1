package dev.cqlvet.rules.statement;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Rivals;
import dev.cqlvet.analysis.demo.Stage;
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
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.executor.Executor;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.OptionalLong;

/** A conditional statement or batch is given a write timestamp. */
public final class TimestampWithIf extends Rule {
  private static final String HELP =
      "remove the timestamp; to order writes by time, keep it in a column and compare it in the IF clause";

  /** Ten days before a demonstration's clock starts. */
  private static final long SAMPLE_MICROS = (Executor.START.getEpochSecond() - 864_000) * 1_000_000;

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
              finding.related(conditionOf(write), "the condition").demo(() -> refusal(write)));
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
        .demo(() -> ignored(stamped, conditional));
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
        .demo(() -> ignored(write));
  }

  private static Span conditionOf(WriteRun write) {
    return write.span(write.typed().condition().orElseThrow().range());
  }

  private static Demo refusal(WriteRun write) {
    Stage stage = Stage.of(write);
    Line plain = stage.line(write);
    Line stamped = plain.withTimestamp(SAMPLE_MICROS);
    return stage
        .play(write.isInsert() ? List.of(stamped) : List.of(stage.seed(), stamped))
        .fixing(stamped, plain)
        .showingRefusal();
  }

  /** Without its IF the write takes the timestamp, which is older than the row's. */
  private static Demo ignored(WriteRun write) {
    Stage stage = Stage.of(write);
    Line conditional = stage.line(write);
    Line before = write.isInsert() ? stage.delete() : stage.seed();
    return stage
        .play(
            before.noting("a newer write"),
            Line.of(new Directive.Timestamp(SAMPLE_MICROS)),
            conditional.noting("ten days older"),
            stage.select())
        .fixing(
            conditional.noting("ten days older"), conditional.withoutIf().noting("ten days older"));
  }

  /** The same for a member of a batch, which takes its timestamp once the other has no IF. */
  private static Demo ignored(WriteRun stamped, WriteRun conditional) {
    Stage stage = Stage.of(stamped, conditional);
    Stage beside = Stage.of(conditional, stamped);
    Line old = stage.line(stamped, 3).withTimestamp(SAMPLE_MICROS);
    Line batch = Line.batch(Statement.Batch.Kind.LOGGED, List.of(stage.line(conditional), old));
    Line newer = Rivals.of(stage, stamped).noting("a newer write");
    Line premise =
        (conditional.isInsert() ? beside.delete() : beside.seed())
            .noting("so that the condition holds");
    return stage
        .play(newer, premise, batch, stage.select())
        .fixing(
            batch,
            Line.batch(
                Statement.Batch.Kind.LOGGED, List.of(stage.line(conditional).withoutIf(), old)))
        .unlessAlike("the other member of the batch overwrites the same cells");
  }
}
