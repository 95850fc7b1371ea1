package dev.cqlvet.analysis.result;

import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A statement as {@code cqlvet statements} lists it.
 *
 * @param written where its text, chain or annotation starts
 * @param cql its text, with holes as <code>${name}</code>; empty if nothing could be read
 * @param table the table that it names, if any
 * @param status how much of it was understood
 * @param reason why it is not understood in full
 * @param uses where it is prepared, bound or run, in order of place
 */
public record ListedStatement(
    Span written,
    Optional<String> cql,
    Optional<String> table,
    Status status,
    Optional<String> reason,
    List<Span> uses) {

  public ListedStatement {
    cql = cql.map(Passwords::hide);
    uses = List.copyOf(uses);
  }

  /** How much of a statement was understood. */
  public enum Status {
    /** Its whole text is known. */
    FULL,
    /** It parses, with holes only for names or values. */
    PARTIAL,
    /** Something reaches the driver that could not be read. */
    UNKNOWN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
