package dev.cqlvet.cql;

import dev.cqlvet.cql.parse.StatementParser;

/** Parses statements. Safe for use by many threads. */
public final class Cql {
  private Cql() {}

  /** Parses one statement, with or without its closing semicolon. */
  public static Parsed parse(String text) {
    return StatementParser.parse(text);
  }
}
