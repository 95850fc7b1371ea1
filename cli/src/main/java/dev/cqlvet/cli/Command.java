package dev.cqlvet.cli;

/**
 * What a {@link Verb} does. It declares its arguments when it is made, and reads them when it runs.
 */
interface Command {
  ExitStatus run(Terminal terminal);
}
