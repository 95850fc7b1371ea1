package dev.cqlvet.semantics.lookup;

import dev.cqlvet.semantics.Dialect;

/** What Cassandra 5.0 refuses, but the servers of some other dialect accept. */
public enum Leniency {
  /** Options, functions and definitions that 3.11 or 4.x took. */
  OLD_FORMS(Dialect.CASSANDRA, Dialect.SCYLLA),
  /** Options, classes and functions that 5.0 does not have. */
  OWN_NAMES(Dialect.CASSANDRA_6, Dialect.SCYLLA),
  /** WHERE clauses by other rules than those of 5.0, and selectors with no type. */
  FREE_QUERIES(Dialect.CASSANDRA_6, Dialect.SCYLLA),
  /** Null as a value in WHERE. */
  NULL_IN_WHERE(Dialect.SCYLLA),
  /** Markers inside collection literals. */
  MARKERS_IN_COLLECTIONS(Dialect.SCYLLA),
  /** Subtraction from a plain column under IF. */
  CONDITIONAL_ARITHMETIC(Dialect.SCYLLA);

  private final Dialect first;
  private final Dialect second;

  Leniency(Dialect only) {
    this(only, only);
  }

  Leniency(Dialect first, Dialect second) {
    this.first = first;
    this.second = second;
  }

  boolean holdsIn(Dialect dialect) {
    return dialect == first || dialect == second;
  }
}
