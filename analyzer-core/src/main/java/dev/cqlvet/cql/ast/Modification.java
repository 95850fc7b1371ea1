package dev.cqlvet.cql.ast;

import java.util.List;
import java.util.Optional;

/** A statement that writes rows. */
public sealed interface Modification extends Statement {
  QualifiedName table();

  Optional<Using> using();

  Optional<IfClause> condition();

  /** {@code INSERT INTO t (columns) VALUES (values)}. */
  record Insert(
      QualifiedName table,
      List<Name> columns,
      List<Term> values,
      Optional<IfClause> condition,
      Optional<Using> using,
      Range range)
      implements Modification {}

  /** {@code INSERT INTO t JSON '…'}. */
  record InsertJson(
      QualifiedName table,
      Term json,
      boolean defaultUnset,
      Optional<IfClause> condition,
      Optional<Using> using,
      Range range)
      implements Modification {}

  /**
   * {@code UPDATE t SET … WHERE …}. A hole in place of assignments sets a column named by that
   * hole.
   */
  record Update(
      QualifiedName table,
      Optional<Using> using,
      List<Assignment> assignments,
      List<Relation> where,
      Optional<IfClause> condition,
      Range range)
      implements Modification {}

  /** {@code DELETE targets FROM t WHERE …}. */
  record Delete(
      List<Target.Cell> targets,
      QualifiedName table,
      Optional<Using> using,
      List<Relation> where,
      Optional<IfClause> condition,
      Range range)
      implements Modification {}
}
