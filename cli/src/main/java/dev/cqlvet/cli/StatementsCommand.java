package dev.cqlvet.cli;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.report.json.StatementsJson;
import dev.cqlvet.report.text.StatementList;

/** {@code cqlvet statements}: what the scan understood, and what it did not. */
final class StatementsCommand implements Command {
  private final Argument<ListingFormat> format;
  private final Output output;
  private final ScanArguments arguments;

  StatementsCommand(Syntax syntax) {
    format = ListingFormat.option(syntax);
    output = new Output(syntax);
    arguments = new ScanArguments(syntax);
    syntax.examples("  cqlvet statements", "  cqlvet statements --format json");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    ListingFormat chosen = format.value().orElse(ListingFormat.TEXT);
    Gate gate = WatchedScan.withoutRules(arguments, output, terminal);
    ScanResult result = gate.result();
    output.write(
        terminal,
        switch (chosen) {
          case TEXT -> (palette, out) -> StatementList.write(result, palette, out);
          case JSON -> (_, out) -> StatementsJson.write(result.statements(), out);
        });
    return ExitStatus.ofListing(gate);
  }
}
