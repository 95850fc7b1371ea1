package dev.cqlvet.rules.driver;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.source.Span;
import java.util.List;

/** The copy that a method of an immutable driver 4 statement returns is dropped. */
public final class DiscardedStatement extends Rule {
  public DiscardedStatement() {
    super("discarded-statement", Level.ERROR);
  }

  @Override
  public List<String> supersedes() {
    return List.of("bind-mismatch");
  }

  @Override
  public void check(Program program, Findings findings) {
    for (Trace trace : program.java().traces()) {
      for (Event event : trace.events()) {
        if (event instanceof Event.Discard dropped) {
          Draft finding = report(dropped, findings);
          program.runsIn(trace).stream()
              .filter(DiscardedStatement::lacksValues)
              .forEach(run -> finding.about(run.written()));
        }
      }
    }
  }

  /** A key that is never set is then this defect, and no second one. */
  private static boolean lacksValues(Run run) {
    return run.where().stream().anyMatch(test -> run.isUnset(test.value()));
  }

  private static Draft report(Event.Discard dropped, Findings findings) {
    String loss =
        dropped.method().startsWith("add")
            ? "nothing is added to the batch"
            : "the statement stays as it was";
    return findings
        .report(
            dropped.at(),
            "`" + dropped.method() + "` returns a changed copy, which is dropped here, so " + loss)
        .label("statements of driver 4 are immutable")
        .help(
            dropped
                .variable()
                .map(variable -> "assign the result: `" + variable.text() + " = …`")
                .orElse("keep the returned statement, or collect the changes in a builder"))
        .fix(dropped.variable().map(DiscardedStatement::assignment));
  }

  private static Fix assignment(Span variable) {
    Span before = variable.file().span(variable.start(), variable.start());
    return new Fix(
        "assign the result to `" + variable.text() + "`",
        Fix.Safety.SAFE,
        List.of(new Fix.Edit(before, variable.text() + " = ")));
  }
}
