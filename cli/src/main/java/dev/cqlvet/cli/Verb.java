package dev.cqlvet.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** The commands, by name. Only the one that runs is ever made. */
enum Verb {
  CHECK("Scan CQL files and Java sources. This is the default command."),
  BASELINE("Accept today's findings, so that later scans report only new ones."),
  STATEMENTS("List the statements that were recovered, and why the rest were not."),
  SCHEMA("Print the assembled schema, as CQL."),
  RUN("Run a CQL script on the reference executor."),
  RULES("List the rules."),
  EXPLAIN("Show a rule's page, with its demonstration run live."),
  COMPLETION("Print a completion script for bash and zsh.");

  private final String summary;

  Verb(String summary) {
    this.summary = summary;
  }

  static Optional<Verb> named(String word) {
    return Stream.of(values()).filter(verb -> verb.toString().equals(word)).findFirst();
  }

  /** The whole program: the default command's arguments, and every command below it. */
  static CommandSpec tree(Path directory) {
    CommandSpec program = CHECK.spec(directory).name("cqlvet");
    program
        .usageMessage()
        .customSynopsis(
            "cqlvet [check] [OPTIONS] [PATH...]", "       cqlvet COMMAND [OPTIONS] [ARGUMENTS]")
        .description(
            "Finds the writes that Cassandra accepts and gets silently wrong, and proves each one.%n")
        .commandListHeading("%nCommands:%n");
    for (Verb verb : values()) {
      program.addSubcommand(verb.toString(), verb.spec(directory).name(verb.toString()));
    }
    return program;
  }

  /** Makes the command, which declares its arguments. */
  Command declare(Syntax syntax) {
    syntax.spec().name("cqlvet " + this).usageMessage().description(summary, "");
    return switch (this) {
      case CHECK -> new CheckCommand(syntax);
      case BASELINE -> new BaselineCommand(syntax);
      case STATEMENTS -> new StatementsCommand(syntax);
      case SCHEMA -> new SchemaCommand(syntax);
      case RUN -> new RunCommand(syntax);
      case RULES -> new RulesCommand(syntax);
      case EXPLAIN -> new ExplainCommand(syntax);
      case COMPLETION -> new CompletionCommand(syntax);
    };
  }

  private CommandSpec spec(Path directory) {
    Syntax syntax = new Syntax(directory);
    var _ = declare(syntax);
    return syntax.spec();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
