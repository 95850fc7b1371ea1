package dev.cqlvet.semantics;

import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;

/** Checks statements against a schema, as the server would. Safe for use by many threads. */
public record Validator(Dialect dialect) {
  public Verdict check(String cql, Scope scope) {
    return check(Cql.parse(cql), scope);
  }

  public Verdict check(Parsed parsed, Scope scope) {
    throw new UnsupportedOperationException(parsed + " in " + scope);
  }
}
