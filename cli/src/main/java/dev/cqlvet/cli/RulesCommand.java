package dev.cqlvet.cli;

import dev.cqlvet.report.text.RuleList;
import dev.cqlvet.rules.Catalogue;

/** {@code cqlvet rules}: each rule on one line. */
final class RulesCommand implements Command {
  private final Output output;

  RulesCommand(Syntax syntax) {
    output = new Output(syntax);
    syntax.examples("  cqlvet rules");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    output.write(terminal, (palette, out) -> RuleList.write(Catalogue.rules(), palette, out));
    return ExitStatus.CLEAN;
  }
}
