package dev.cqlvet.cql.script;

import java.util.Optional;
import java.util.regex.Pattern;

/** A line of comment by which a migration tool or a query loader divides a file. */
enum Heading {
  /** What follows runs when the migration is applied. */
  FORWARD,
  /** What follows runs only when the migration is taken back. */
  BACKWARD,
  /** The next statement starts here. */
  STEP;

  /** Loaded only for a script that has a comment. */
  private static final class Patterns {
    static final String TOOL = "(?:[-+/@!\\s]|goose|migrate:?)*+";
    static final Pattern FORWARD = Pattern.compile("(?i)" + TOOL + "ups?:?|changeset \\S+:.*");
    static final Pattern BACKWARD = Pattern.compile("(?i)" + TOOL + "(?:downs?|undo):?");
    static final Pattern STEP = Pattern.compile("(?i)(?:stage|name): *\\S+");
  }

  static Optional<Heading> of(Script.Comment comment) {
    int start = comment.span().start();
    if (start > 0 && "\r\n".indexOf(comment.span().file().text().charAt(start - 1)) < 0) {
      return Optional.empty();
    }
    if (Patterns.FORWARD.matcher(comment.body()).matches()) {
      return Optional.of(FORWARD);
    }
    if (Patterns.BACKWARD.matcher(comment.body()).matches()) {
      return Optional.of(BACKWARD);
    }
    return Patterns.STEP.matcher(comment.body()).matches() ? Optional.of(STEP) : Optional.empty();
  }
}
