package dev.cqlvet.rules.batch;

import dev.cqlvet.analysis.demo.CannotRun;
import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Rivals;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Options;
import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.ast.Statement.Batch.Kind;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.javasrc.fact.Setting.Option;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A consistency level is set on a member of a batch, and not on the batch. */
public final class BatchMemberOption extends Rule {
  /** They are alike in one data centre. Over several, each asks for more than the one before. */
  private static final List<Consistency> QUORUMS =
      List.of(Consistency.LOCAL_QUORUM, Consistency.QUORUM, Consistency.EACH_QUORUM);

  public BatchMemberOption() {
    super("batch-member-option", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (BatchRun batch : program.batches()) {
      List<WriteRun> ignored =
          batch.members().stream().filter(member -> losesLevel(program, member)).toList();
      if (!ignored.isEmpty()) {
        report(program, batch, ignored, findings);
      }
    }
  }

  private static boolean losesLevel(Program program, WriteRun member) {
    if (member.member().isEmpty()
        || member.setting(Option.CONSISTENCY).isEmpty()
        || !Options.isKnown(member)
        || Options.own(member, Option.CONSISTENCY)
            .or(() -> Options.own(member, Option.PROFILE))
            .isPresent()) {
      return false;
    }
    return actual(program, member).filter(actual -> isWeaker(actual, meant(member))).isPresent();
  }

  private static boolean isWeaker(Consistency actual, Consistency meant) {
    return meant.replicas() > 1
        && (actual.replicas() == meant.replicas()
            ? QUORUMS.indexOf(actual) < QUORUMS.indexOf(meant)
            : actual.replicas() < meant.replicas());
  }

  /** A level that is chosen at run time is shown as a quorum. */
  private static Consistency meant(WriteRun member) {
    return member.setting(Option.CONSISTENCY).flatMap(Options::level).orElse(Consistency.QUORUM);
  }

  /** Empty if the project sets a default whose value is not known. */
  private static Optional<Consistency> actual(Program program, WriteRun member) {
    boolean isConfigured =
        program.java().defaults().stream()
            .anyMatch(
                each -> each.profile().isEmpty() && each.setting().option() == Option.CONSISTENCY);
    return isConfigured
        ? Options.effective(program, member, Option.CONSISTENCY).flatMap(Options::level)
        : Optional.of(Consistency.LOCAL_ONE);
  }

  private static void report(
      Program program, BatchRun batch, List<WriteRun> members, Findings findings) {
    WriteRun first = members.getFirst();
    Consistency actual = actual(program, first).orElseThrow();
    Draft draft =
        findings
            .report(
                batch.at(),
                "this batch writes to `%s` at %s, because the consistency level of its members is ignored"
                    .formatted(first.usage().name(), actual))
            .label("has no consistency level")
            .about(first)
            .help("set the consistency level on the batch")
            .demo(() -> demo(batch, first, actual));
    members.stream()
        .flatMap(member -> member.setting(Option.CONSISTENCY).stream())
        .forEach(setting -> draft.related(setting.at(), "has no effect in a batch"));
  }

  private static Demo demo(BatchRun batch, WriteRun member, Consistency actual) {
    Consistency meant = meant(member);
    if (actual.replicas() == meant.replicas()) {
      throw new CannotRun("the two levels differ only across data centres");
    }
    Stage stage = Stage.of(member);
    Line sent = Line.of(new Directive.Level(actual)).noting("the batch's level");
    Consistency read =
        meant.replicas() == Consistency.REPLICAS ? Consistency.ONE : Consistency.QUORUM;
    Kind kind = stage.table().hasCounters() ? Kind.COUNTER : Kind.LOGGED;
    return stage
        .play(
            Rivals.of(stage, member),
            Line.of(new Directive.ReplicaLag(Duration.ofSeconds(1))),
            sent,
            Line.batch(kind, List.of(stage.line(member, 2).withoutIf())).at(batch.at()),
            Line.of(new Directive.Level(read)).noting("enough to see a write at " + meant),
            stage.select())
        .fixing(sent, Line.of(new Directive.Level(meant)))
        .assuming(List.of(Rivals.LAG_CAVEAT));
  }
}
