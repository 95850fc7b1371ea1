package dev.cqlvet.cli;

import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code cqlvet completion}: teaches a shell the commands, options and choices. */
final class CompletionCommand implements Command {
  CompletionCommand(Syntax syntax) {
    syntax.examples("  source <(cqlvet completion)");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    CommandLine program = new CommandLine(Verb.tree(terminal.directory()));
    terminal.print(out -> out.write(AutoComplete.bash("cqlvet", program)));
    return ExitStatus.CLEAN;
  }
}
