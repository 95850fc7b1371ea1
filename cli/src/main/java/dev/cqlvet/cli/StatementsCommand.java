package dev.cqlvet.cli;

import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.report.json.StatementsJson;
import dev.cqlvet.report.text.StatementList;

/** {@code cqlvet statements}: what the scan understood, and what it did not. */
final class StatementsCommand implements Command {
  private final Argument<Listing> format;
  private final Output output;
  private final ScanArguments arguments;

  StatementsCommand(Syntax syntax) {
    format = Listing.option(syntax);
    output = new Output(syntax);
    arguments = new ScanArguments(syntax);
    syntax.examples("  cqlvet statements", "  cqlvet statements --format json");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    Listing chosen = format.value().orElse(Listing.TEXT);
    Settings.Builder settings = arguments.settings().everyFinding();
    output.file().ifPresent(settings::output);
    Scan scan = new Scan(settings.build(), terminal);
    ScanResult result = scan.runWithoutRules();
    Gate gate = scan.conclude(result);
    output.write(
        terminal,
        switch (chosen) {
          case TEXT -> (palette, out) -> StatementList.write(result, palette, out);
          case JSON -> (_, out) -> StatementsJson.write(result.statements(), out);
        });
    return ExitStatus.ofListing(gate);
  }
}
