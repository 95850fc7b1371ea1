package dev.cqlvet.source;

import java.util.stream.Stream;

/**
 * Something that kept a file, or a part of one, from being analysed.
 *
 * @param kind whose fault it is
 * @param path the file, as reports show it
 * @param message the cause, on one line
 */
public record Problem(Kind kind, String path, String message) {
  /** Why the analysis has a gap. */
  public enum Kind {
    /** The file could not be opened, or does not hold text. */
    UNREADABLE,
    /** The file is not valid in its language; what could be parsed was used. */
    UNPARSABLE,
    /** The input is past a stated limit of size, nesting or evaluation. */
    LIMIT,
    /** A fault of cqlvet's own. */
    CRASH
  }

  /**
   * A fault of cqlvet's own, with the place in its code.
   *
   * @param task the work in words, to follow "cqlvet failed while"
   */
  public static Problem crash(String path, String task, Throwable crash) {
    String cause = crash.toString().lines().findFirst().orElse("");
    String place =
        Stream.of(crash.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("dev.cqlvet."))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    return new Problem(Kind.CRASH, path, "cqlvet failed while " + task + ": " + cause + place);
  }
}
