package dev.cqlvet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.report.Document;
import dev.cqlvet.report.text.Palette;
import dev.cqlvet.report.text.Printable;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/**
 * Where a command runs. Reports go to standard output, and all else to standard error.
 *
 * @param directory the working directory
 * @param in standard input
 * @param out standard output, whose failures are not swallowed as {@code System.out}'s are
 * @param err standard error
 * @param palette what suits standard output
 * @param watched whether a person is looking at standard error
 */
record Terminal(
    Path directory,
    InputStream in,
    OutputStream out,
    PrintStream err,
    Palette palette,
    boolean watched) {

  @SuppressWarnings("SystemConsoleNull") // Since Java 25 it is null again when redirected.
  static Terminal ofProcess() {
    Console console = System.console();
    boolean interactive = console != null && console.isTerminal();
    Map<String, String> environment = System.getenv();
    boolean capable = !"dumb".equals(environment.get("TERM"));
    boolean coloured = interactive && capable && environment.getOrDefault("NO_COLOR", "").isEmpty();
    return new Terminal(
        Path.of("").toAbsolutePath(),
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        coloured ? Palette.COLOUR : Palette.PLAIN,
        // Java cannot ask this of standard error alone, so the launcher does.
        capable && Boolean.getBoolean("cqlvet.progress"));
  }

  static Terminal redirected(Path directory, InputStream in, OutputStream out, OutputStream err) {
    return new Terminal(
        directory, in, out, new PrintStream(err, true, UTF_8), Palette.PLAIN, false);
  }

  void print(Document document) {
    try {
      document.sendTo(out);
    } catch (IOException e) {
      throw new CommandException("cannot write to standard output", e);
    }
  }

  void say(String message) {
    err.print(Printable.line(message) + "\n");
  }

  void warn(String message) {
    say("warning: " + message);
  }

  void error(String message) {
    say("error: " + message);
  }
}
