package dev.cqlvet.maven.job;

import dev.cqlvet.report.text.Printable;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** What a job has to say in Maven's log, and how the goal ends. */
public final class Reply implements Serializable {
  /** The levels of Maven's log. */
  public enum Severity {
    INFO,
    WARNING,
    ERROR
  }

  /** One line of the log. */
  public record Line(Severity severity, String text) implements Serializable {}

  /** How a goal ends. */
  public enum Ending {
    PASSED,
    FAILED,
    BROKEN
  }

  private final List<Line> lines = new ArrayList<>();
  private Ending ending = Ending.PASSED;
  private String reason = "";

  Reply() {}

  public List<Line> lines() {
    return lines;
  }

  public Ending ending() {
    return ending;
  }

  /** Why it has not passed. */
  public String reason() {
    return reason;
  }

  void log(Severity severity, String text) {
    lines.add(new Line(severity, Printable.line(text)));
  }

  void end(Ending how, String why) {
    ending = how;
    reason = Printable.line(why);
  }
}
