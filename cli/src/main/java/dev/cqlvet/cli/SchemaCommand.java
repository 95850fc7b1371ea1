package dev.cqlvet.cli;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Gate;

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
    Gate gate = WatchedScan.withoutRules(arguments, output, terminal);
    ScanResult result = gate.result();
    output.write(terminal, (_, out) -> out.write(result.schema()));
    if (result.schema().isBlank()) {
      terminal.say("No schema was found (see `--schema`).");
    }
    return ExitStatus.ofListing(gate);
  }
}
