package dev.cqlvet.maven.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.analysis.baseline.BaselineException;
import dev.cqlvet.analysis.settings.SettingsException;
import dev.cqlvet.maven.job.Reply.Kind;
import dev.cqlvet.report.ReportException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;

/**
 * Does the job that its first argument names. The request is its input, and the replies its output.
 * A JVM that makes the start-up cache is given the plugin's jar as well.
 */
public final class Worker {
  private Worker() {}

  public static void main(String[] arguments) throws IOException {
    Request request = Request.parse(new String(System.in.readAllBytes(), UTF_8));
    PrintWriter out = new PrintWriter(System.out, false, UTF_8);
    perform(Job.valueOf(arguments[0]), new Build(request), new BuildLog(out));
    // A JVM that makes the start-up cache would go on to write here.
    out.close();
    if (arguments.length > 1) {
      Rehearsal.run(Path.of(arguments[1]));
    }
  }

  private static void perform(Job job, Build build, BuildLog log) {
    try {
      job.run(build, log);
    } catch (SettingsException | BaselineException | ReportException e) {
      log.say(Kind.BROKEN, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError _) {
      log.say(Kind.BROKEN, "out of memory: allow more, as with MAVEN_OPTS=-Xmx4g");
    }
  }
}
