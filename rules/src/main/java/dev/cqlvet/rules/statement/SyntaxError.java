package dev.cqlvet.rules.statement;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.semantics.Verdict;

/** The server cannot parse a statement. */
public final class SyntaxError extends Rule {
  public SyntaxError() {
    super("syntax-error", Level.ERROR);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (Written statement : program.statements()) {
      statement
          .rejection()
          .filter(why -> why.kind() == Verdict.Kind.SYNTAX)
          .ifPresent(why -> Rejections.report(statement, why, program, findings));
    }
  }
}
