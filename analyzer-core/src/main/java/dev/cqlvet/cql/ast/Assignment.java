package dev.cqlvet.cql.ast;

import java.util.Optional;

/**
 * One change of an UPDATE.
 *
 * @param target what is written
 * @param kind how
 * @param operand the column on the right side, as in {@code a = a + 1}
 * @param value the rest of the right side
 * @param range all of it
 */
public record Assignment(
    Target.Cell target, Kind kind, Optional<Name> operand, Term value, Range range)
    implements Node {
  /** The shape of the right side. */
  public enum Kind {
    /** {@code a = v}. */
    SET,
    /** {@code a = a + v} or {@code a += v}. */
    ADD,
    /** {@code a = a - v} or {@code a -= v}. */
    SUBTRACT,
    /** {@code a = v + a}. */
    PREPEND
  }
}
