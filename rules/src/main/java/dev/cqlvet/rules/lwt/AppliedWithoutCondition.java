package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Existence;
import dev.cqlvet.analysis.flow.Fates;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.Outcome;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Event.ResultUse;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The applied flag of a statement with no IF clause is relied on. */
public final class AppliedWithoutCondition extends Rule {
  public AppliedWithoutCondition() {
    super("applied-without-condition", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Map<Span, List<ResultUse>> questions = new LinkedHashMap<>();
    for (Trace trace : program.java().traces()) {
      for (Event event : trace.events()) {
        if (event instanceof ResultUse use && use.use() == ResultUse.Use.ASKED) {
          questions.computeIfAbsent(use.at(), _ -> new ArrayList<>()).add(use);
        }
      }
    }
    Fates fates = new Fates();
    for (List<ResultUse> askedHere : questions.values()) {
      if (askedHere.stream().noneMatch(asked -> mayBeConditional(program, asked))) {
        askedHere.forEach(asked -> check(program, fates, asked, findings));
      }
    }
  }

  /** A helper that is looked at alone has a statement of its callers', who are judged instead. */
  private static boolean mayBeConditional(Program program, ResultUse asked) {
    List<JavaUse> uses = program.usesOf(asked.result());
    boolean isUnread =
        uses.stream().anyMatch(use -> !(use.written().verdict() instanceof Verdict.Accepted))
            || uses.stream()
                .flatMap(use -> use.execution().stream())
                .anyMatch(sent -> sent.statement().gaps().contains(Statement.Gap.MEMBERS));
    List<Run> runs = program.runsOf(asked.result());
    return (isUnread && !(runs.isEmpty() && asked.context().calls().isEmpty()))
        || runs.stream().anyMatch(AppliedWithoutCondition::mayBeConditional);
  }

  private static boolean mayBeConditional(Run run) {
    return (run instanceof WriteRun write && write.isConditional()) || run.hasUnreadTest();
  }

  private static void check(Program program, Fates fates, ResultUse asked, Findings findings) {
    for (Run run : program.runsOf(asked.result())) {
      if (Guard.exclusive(run.context().guards(), asked.context().guards())) {
        continue;
      }
      fates.of(run).stream()
          .flatMap(fate -> fate.uses(ResultUse.Use.TESTED, ResultUse.Use.RETURNED).stream())
          .filter(use -> use.result().aspect() == Value.Result.Aspect.APPLIED)
          .findFirst()
          .ifPresent(use -> report(program, run, asked, use, findings));
    }
  }

  private static void report(
      Program program, Run run, ResultUse asked, ResultUse use, Findings findings) {
    Optional<WriteRun> guardable =
        run instanceof WriteRun write && Existence.canBeTested(write)
            ? Optional.of(write)
            : Optional.empty();
    findings
        .report(
            asked.at(),
            "this is always true, because the %s on `%s` has no IF clause"
                .formatted(
                    run instanceof WriteRun write ? write.typed().kind() : "SELECT",
                    run.usage().name()))
        .label("true whether or not the row existed")
        .related(use.at(), use.use() == ResultUse.Use.TESTED ? "tested here" : "returned here")
        .about(run)
        .help(
            guardable
                    .map(write ->
                        "add `IF %s`, or drop the test: ".formatted(Existence.condition(write)))
                    .orElse("drop the test: ")
                + "a statement that fails throws an exception")
        .fix(guardable.flatMap(write -> Existence.fix(program, write)))
        .demo(() -> guardable.map(AppliedWithoutCondition::demo).orElseGet(() -> bareDemo(run)));
  }

  private static Demo demo(WriteRun write) {
    Stage stage = Stage.of(write);
    Line line =
        stage
            .line(write, 2)
            .noting(write.isInsert() ? "the row exists already" : "there is no such row");
    Demo demo = write.isInsert() ? stage.play(stage.seed(), line) : stage.play(line);
    return demo.fixing(line, line.withIf(Existence.condition(write)))
        .showing(AppliedWithoutCondition::readsAsApplied);
  }

  private static Demo bareDemo(Run run) {
    Stage stage = Stage.of(run);
    return stage
        .play(stage.line(run).noting("there is no such row"))
        .showing(AppliedWithoutCondition::readsAsApplied);
  }

  /** The drivers say true unless the answer has an applied column that says false. */
  private static boolean readsAsApplied(Outcome outcome) {
    return outcome instanceof Outcome.Rows && !outcome.isNotApplied();
  }
}
