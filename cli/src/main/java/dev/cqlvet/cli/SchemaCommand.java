package dev.cqlvet.cli;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;

/** {@code cqlvet schema}: the tables that statements are checked against. */
final class SchemaCommand implements Command {
  private final Output output;
  private final ScanArguments arguments;

  SchemaCommand(Syntax syntax) {
    output = new Output(syntax);
    arguments = new ScanArguments(syntax);
    syntax.examples("  cqlvet schema", "  cqlvet schema --dialect scylla");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    Settings.Builder settings = arguments.settings().everyFinding();
    output.file().ifPresent(settings::output);
    Scan scan = new Scan(settings.build(), terminal);
    ScanResult result = scan.runWithoutRules();
    Gate gate = scan.conclude(result);
    output.write(terminal, (_, out) -> out.write(result.schema()));
    if (result.schema().isBlank()) {
      terminal.say("No schema was found (see `--schema`).");
    }
    return ExitStatus.ofListing(gate);
  }
}
