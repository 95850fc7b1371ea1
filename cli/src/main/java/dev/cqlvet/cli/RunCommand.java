package dev.cqlvet.cli;

import dev.cqlvet.executor.Executor;
import dev.cqlvet.executor.print.Transcript;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.source.project.Content;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicBoolean;

/** {@code cqlvet run}: a script on the reference executor. */
final class RunCommand implements Command {
  private static final String STANDARD_INPUT = "-";

  private final Argument<String> script;
  private final Argument<ListingFormat> format;
  private final Output output;

  RunCommand(Syntax syntax) {
    script = syntax.parameter("SCRIPT", "A CQL file, or - for standard input.");
    format = ListingFormat.option(syntax);
    output = new Output(syntax);
    syntax.examples(
        "  cqlvet run demo.cql",
        "  cqlvet run --format json demo.cql",
        "",
        "The comment `-- @advance 60s` moves the clock. Exit status 1: a statement was not run.");
  }

  @Override
  public ExitStatus run(Terminal terminal) {
    Transcript transcript =
        switch (format.value().orElse(ListingFormat.TEXT)) {
          case TEXT -> Transcript.TEXT;
          case JSON -> Transcript.JSON;
        };
    String name = script.value().orElseThrow();
    Path file = terminal.directory().resolve(name).normalize();
    if (output.file().map(Path::normalize).filter(file::equals).isPresent()) {
      throw new CommandException("--output would write over the script");
    }
    Iterator<Step> steps = Executor.steps(read(name, terminal)).iterator();
    AtomicBoolean allRan = new AtomicBoolean(true);
    output.write(
        terminal,
        (_, out) -> {
          while (steps.hasNext()) {
            Step step = steps.next();
            out.write(transcript.of(step));
            allRan.compareAndSet(true, ran(step));
          }
        });
    return allRan.get() ? ExitStatus.CLEAN : ExitStatus.FINDINGS;
  }

  private static String read(String name, Terminal terminal) {
    try (InputStream in =
        name.equals(STANDARD_INPUT)
            ? terminal.in()
            : Files.newInputStream(terminal.directory().resolve(name))) {
      return Content.ofScript(in);
    } catch (IOException e) {
      throw new CommandException(name, e);
    }
  }

  private static boolean ran(Step step) {
    return switch (step.outcome()) {
      case Outcome.Done _, Outcome.Rows _ -> true;
      case Outcome.Rejected _, Outcome.NotModelled _ -> false;
    };
  }
}
