package dev.cqlvet.cql.ast;

import java.util.List;

/** The condition of a lightweight transaction. Its range starts at IF. */
public sealed interface IfClause extends Node {
  /** {@code IF EXISTS}. */
  record Exists(Range range) implements IfClause {}

  /** {@code IF NOT EXISTS}. */
  record NotExists(Range range) implements IfClause {}

  /** {@code IF a = 1 AND …}. */
  record Tests(List<Relation> relations, Range range) implements IfClause {}
}
