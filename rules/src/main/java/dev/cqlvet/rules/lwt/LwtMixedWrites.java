package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Callers;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.model.Clauses;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.javasrc.fact.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A plain write changes what another statement guards with IF. */
public final class LwtMixedWrites extends Rule {
  private static final Duration CLOCK_SKEW = Duration.ofMillis(200);

  public LwtMixedWrites() {
    super("lwt-mixed-writes", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (TableUsage usage : program.usages()) {
      if (usage.writes().stream().anyMatch(WriteRun::isConditional)) {
        Claims claims = new Claims(usage);
        for (WriteRun plain : Callers.outermost(usage.writes())) {
          if (!program.isConditional(plain) && !mayMakeNewRow(plain)) {
            claims.brokenBy(plain).ifPresent(guard -> report(plain, guard, findings));
          }
        }
      }
    }
  }

  /** An INSERT whose values were not read may have a new id too. */
  private static boolean mayMakeNewRow(WriteRun plain) {
    return Origins.hasFreshKey(plain)
        || (plain.isInsert()
            && plain.isSent()
            && plain
                .java()
                .map(JavaUse::statement)
                .filter(sent ->
                    sent.bindings().isEmpty() && sent.gaps().contains(Statement.Gap.BINDINGS))
                .isPresent());
  }

  private static void report(WriteRun plain, WriteRun guard, Findings findings) {
    String table = plain.usage().name();
    findings
        .report(
            plain.span(),
            Claims.overwritten(plain, guard)
                    .map(column -> "this plain write changes `%s` of `%s`".formatted(column, table))
                    .orElse("this plain DELETE removes rows of `%s`".formatted(table))
                + ", which another statement guards with IF, and can be lost or break that guard")
        .label("no IF clause")
        .related(guard.span(guard.typed().condition().orElseThrow().range()), "guarded here")
        .about(plain)
        .against(guard)
        .help("make this write conditional too; `IF EXISTS` is enough to order it")
        .fix(
            Optional.of(plain)
                .filter(write ->
                    !write.isInsert() && write.timestamp().isEmpty() && Keys.namesOneRow(write))
                .filter(write -> write.java().flatMap(JavaUse::member).isEmpty())
                .flatMap(write ->
                    write
                        .written()
                        .fix(
                            "add `IF EXISTS`",
                            Fix.Safety.UNSAFE,
                            Clauses.condition(write.typed().source(), "EXISTS"))))
        .demo(() -> demo(plain, guard));
  }

  private static Demo demo(WriteRun plain, WriteRun guard) {
    Stage stage = Stage.of(plain, guard);
    List<Line> lines = new ArrayList<>();
    if (!guard.isInsert()) {
      lines.add(stage.seed().withIf("NOT EXISTS"));
    }
    if (guard.isInsert() || !(guard.deletesRows() || writeAlike(plain, guard))) {
      lines.add(stage.line(guard).noting("client A, stamped by the server"));
    }
    Line late = stage.line(plain, 3).noting("client B, later, with a clock that is behind");
    lines.addAll(List.of(Line.of(new Directive.ClockBehind(CLOCK_SKEW)), late, stage.select()));
    Line ordered =
        plain.isInsert()
            ? Claims.overwritten(plain, guard)
                .map(column -> stage.update(stage.name(column) + " = " + stage.sample(column, 3)))
                .orElseThrow()
            : Keys.namesOneRow(plain) || !plain.deletesRows() ? late : stage.delete();
    return stage.play(lines).fixing(late, ordered.withIf("EXISTS"));
  }

  /** After the guarded write, one that stores the same constant would show no loss. */
  private static boolean writeAlike(WriteRun plain, WriteRun guard) {
    return Claims.overwritten(plain, guard)
        .flatMap(column ->
            plain
                .assigned(column)
                .flatMap(late ->
                    guard
                        .assigned(column)
                        .filter(early ->
                            Conversions.isConstant(early.value())
                                && Conversions.same(early.value(), late.value()))))
        .isPresent();
  }
}
