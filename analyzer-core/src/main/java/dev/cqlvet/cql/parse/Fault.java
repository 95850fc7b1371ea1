package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Range;

/** Ends the reading of a statement. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** How deep values and types may be nested; a chain of operators counts as nesting. */
  static final int MAX_NESTING = 200;

  private final transient Parsed.Broken broken;

  Fault(Range range, String message, String help) {
    this(new Parsed.Broken(Parsed.Cause.SYNTAX, message, help, range));
  }

  private Fault(Parsed.Broken broken) {
    super(broken.message(), null, false, false);
    this.broken = broken;
  }

  static Fault tooDeep(Range range) {
    return new Fault(
        new Parsed.Broken(
            Parsed.Cause.LIMIT,
            "the statement is nested more than " + MAX_NESTING + " levels deep",
            "bind the value to a marker",
            range));
  }

  Parsed.Broken broken() {
    return broken;
  }
}
