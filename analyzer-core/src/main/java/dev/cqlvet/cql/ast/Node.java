package dev.cqlvet.cql.ast;

/** A part of a statement. */
public interface Node {
  /** Where it stands in the statement's text. */
  Range range();
}
