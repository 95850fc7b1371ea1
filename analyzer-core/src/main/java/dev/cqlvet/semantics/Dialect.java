package dev.cqlvet.semantics;

/** The servers that a statement must be wrong for, to be an error. */
public enum Dialect {
  /** Every version from 3.11 to 5.0. */
  CASSANDRA("cassandra"),
  CASSANDRA_5("cassandra-5.0"),
  CASSANDRA_6("cassandra-6.0"),
  SCYLLA("scylla");

  private final String id;

  Dialect(String id) {
    this.id = id;
  }

  /** The name in settings and on the command line. */
  public String id() {
    return id;
  }
}
