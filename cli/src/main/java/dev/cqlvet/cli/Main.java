package dev.cqlvet.cli;

import dev.cqlvet.analysis.baseline.BaselineException;
import dev.cqlvet.analysis.settings.SettingsException;
import dev.cqlvet.report.ReportException;
import dev.cqlvet.report.ToolVersion;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Picks the command and runs it. Whatever goes wrong ends as one line and exit status 2. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Otherwise picocli loads java.sql and more, to convert types that no option has.
    System.setProperty("picocli.converters.excludes", ".*");
    System.exit(run(List.of(arguments), Terminal.ofProcess()));
  }

  static int run(List<String> arguments, Terminal terminal) {
    try {
      return dispatch(arguments, terminal).code();
    } catch (ParameterException e) {
      terminal.error(
          Slips.describe(e) + " (see `" + e.getCommandLine().getCommandName() + " --help`)");
    } catch (CommandException | SettingsException | BaselineException | ReportException e) {
      terminal.error(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError _) {
      terminal.error("out of memory: allow more, as with CQLVET_JAVA_OPTS=-Xmx4g");
    } catch (RuntimeException | Error e) {
      String place = e.getStackTrace().length == 0 ? "" : " in " + e.getStackTrace()[0];
      terminal.error("a fault in cqlvet, please report it: " + e + place);
    }
    return ExitStatus.BROKEN.code();
  }

  private static ExitStatus dispatch(List<String> arguments, Terminal terminal) {
    Optional<Verb> verb = arguments.stream().findFirst().flatMap(Verb::named);
    if (verb.isEmpty() && !arguments.isEmpty()) {
      Slips.refuseMistypedVerb(arguments.getFirst(), terminal.directory());
    }
    List<String> rest = arguments.subList(verb.isPresent() ? 1 : 0, arguments.size());
    Syntax syntax = new Syntax(terminal.directory());
    Command command = verb.orElse(Verb.CHECK).declare(syntax);
    ParseResult parsed = new CommandLine(syntax.spec()).parseArgs(rest.toArray(String[]::new));
    if (parsed.isUsageHelpRequested()) {
      CommandSpec topic = verb.isPresent() ? syntax.spec() : Verb.tree(terminal.directory());
      String usage = new CommandLine(topic).getUsageMessage(Ansi.OFF);
      terminal.print(out -> out.write(usage));
      return ExitStatus.CLEAN;
    }
    if (parsed.isVersionHelpRequested()) {
      terminal.print(out -> out.write("cqlvet " + ToolVersion.current() + "\n"));
      return ExitStatus.CLEAN;
    }
    return command.run(terminal);
  }
}
