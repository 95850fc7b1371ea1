package dev.cqlvet.rules.statement;

import dev.cqlvet.analysis.demo.Refusal;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.semantics.Verdict;
import java.util.List;

/** Reports the validator's rejections. */
final class Rejections {
  private Rejections() {}

  /** Reports a refused statement, with every place where Java uses it. */
  static Draft report(Written statement, Verdict.Rejected why, Program program, Findings findings) {
    Draft finding =
        findings
            .report(statement.span(why.range()), why.message())
            .about(statement)
            .help(why.help());
    program.usesOf(statement).stream()
        .filter(use -> use.execution().isPresent())
        .findFirst()
        .or(() -> program.usesOf(statement).stream().findFirst())
        .ifPresent(finding::about);
    if (statement.source().home() != Written.Home.JAVA) {
      finding.related(
          List.of(new Label(statement.span(new Range(0, 1)), "the statement starts here")));
    }
    return Refusal.canShow(statement) ? finding.demo(() -> Refusal.of(statement)) : finding;
  }
}
