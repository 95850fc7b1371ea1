package dev.cqlvet.maven.job;

import dev.cqlvet.analysis.baseline.BaselineException;
import dev.cqlvet.analysis.settings.SettingsException;
import dev.cqlvet.report.ReportException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;

/** Reads one job from standard input, and writes its reply to standard output. */
public final class Worker {
  private Worker() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Reply reply = perform((Job) new ObjectInputStream(System.in).readObject());
    ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(System.out));
    out.writeObject(reply);
    out.flush();
  }

  private static Reply perform(Job job) {
    Reply reply = new Reply();
    try {
      job.run(reply);
    } catch (SettingsException | BaselineException | ReportException e) {
      reply.end(Reply.Ending.BROKEN, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError _) {
      reply.end(Reply.Ending.BROKEN, "out of memory: allow more, as with MAVEN_OPTS=-Xmx4g");
    }
    return reply;
  }
}
