package dev.cqlvet.semantics.lookup;

import dev.cqlvet.semantics.Dialect;

/** What Cassandra 5.0 refuses, but the servers of some other dialect accept. */
public enum Leniency {
  /** Options, functions, literals and definitions that 3.11 or 4.x took. */
  OLD_FORMS,
  /** Options, classes and functions that 5.0 does not have. */
  OWN_NAMES,
  /** The options of services and distributions that have no dialect of their own. */
  VENDOR_OPTIONS,
  /** WHERE clauses by other rules than those of 5.0, and selectors with no type. */
  FREE_QUERIES,
  /** What follows from how 5.0 is built, and is not known to hold for any other server. */
  QUIRKS,
  /** A keyspace that does not say how it is replicated. */
  DEFAULT_REPLICATION,
  /** A dropped column that comes back with any type, unless both are collections. */
  RETYPED_COLUMNS,
  /** Null as a value in WHERE. */
  NULL_IN_WHERE,
  /** Markers inside collection literals. */
  MARKERS_IN_COLLECTIONS,
  /** Subtraction from a plain column under IF. */
  CONDITIONAL_ARITHMETIC;

  boolean holdsIn(Dialect dialect) {
    return switch (dialect) {
      case CASSANDRA_5 -> false;
      case CASSANDRA -> this == OLD_FORMS || this == VENDOR_OPTIONS || this == QUIRKS;
      case CASSANDRA_6 -> this == OWN_NAMES || this == FREE_QUERIES || this == QUIRKS;
      case SCYLLA -> true;
    };
  }
}
