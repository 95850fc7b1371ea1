package dev.cqlvet.cql.ast;

import java.util.List;
import java.util.Optional;

/** One statement. Its range leaves out comments around it and the closing semicolon. */
public sealed interface Statement extends Node
    permits Modification,
        Definition,
        AccessControl,
        Statement.Select,
        Statement.Batch,
        Statement.Use,
        Statement.Truncate,
        Statement.Describe,
        Statement.Foreign {
  /** A query. No selectors means {@code *}; {@code allowFiltering} is where that clause stands. */
  record Select(
      boolean json,
      boolean distinct,
      List<Selector> selectors,
      QualifiedName table,
      List<Relation> where,
      List<Term> groupBy,
      List<Ordering> orderBy,
      Optional<Term> perPartitionLimit,
      Optional<Term> limit,
      Optional<Range> allowFiltering,
      Range range)
      implements Statement {}

  /** One item of a SELECT's list. */
  record Selector(Term term, Optional<Name> alias) {}

  /** One item of ORDER BY or CLUSTERING ORDER BY; {@code nearest} is the vector after ANN OF. */
  record Ordering(Name column, Optional<Term> nearest, boolean descending, Range range)
      implements Node {}

  /** {@code BEGIN BATCH … APPLY BATCH}. */
  record Batch(Kind kind, Optional<Using> using, List<Modification> members, Range range)
      implements Statement {
    /** The word after BEGIN. */
    public enum Kind {
      LOGGED,
      UNLOGGED,
      COUNTER
    }
  }

  /** {@code USE keyspace}. */
  record Use(Name keyspace, Range range) implements Statement {}

  /** {@code TRUNCATE table}. */
  record Truncate(QualifiedName table, Range range) implements Statement {}

  /** {@code DESCRIBE …}; the subject is the keyspace, table, type or other thing that it names. */
  record Describe(Optional<Definition.Kind> kind, Optional<QualifiedName> subject, Range range)
      implements Statement {}

  /** A statement of Cassandra 6.0 or ScyllaDB that is recognised but not looked into. */
  record Foreign(Extension extension, Range range) implements Statement {}
}
