package dev.cqlvet.maven.job;

import dev.cqlvet.report.text.Printable;

/** One line of what a job has to say. */
public record Reply(Kind kind, String text) {
  /** A level of Maven's log, or why the goal does not pass. */
  public enum Kind {
    INFO,
    WARNING,
    ERROR,
    /** The project is at fault. */
    FAILED,
    /** The job could not be done. */
    BROKEN
  }

  public static Reply parse(String line) {
    int space = line.indexOf(' ');
    return new Reply(Kind.valueOf(line.substring(0, space)), line.substring(space + 1));
  }

  String line() {
    return kind + " " + Printable.line(text) + "\n";
  }
}
