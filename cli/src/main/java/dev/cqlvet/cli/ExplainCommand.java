package dev.cqlvet.cli;

import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.settings.Choices;
import dev.cqlvet.report.text.Explanation;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.rules.Examples;

/** {@code cqlvet explain}: a rule's page, and what a scan makes of the page's example. */
final class ExplainCommand implements Command {
  private final Argument<Rule> rule;
  private final Output output;

  ExplainCommand(Syntax syntax) {
    rule = syntax.parameter("RULE", "One of `cqlvet rules`.", Choices.rules(Catalogue.rules()));
    output = new Output(syntax);
    syntax.examples("  cqlvet explain ttl-dropped");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    Rule chosen = rule.value().orElseThrow();
    output.write(
        terminal,
        (palette, out) -> Explanation.write(chosen, Examples.demonstrate(chosen), palette, out));
    return ExitStatus.CLEAN;
  }
}
