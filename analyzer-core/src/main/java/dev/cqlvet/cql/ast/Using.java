package dev.cqlvet.cql.ast;

import java.util.Optional;

/** A USING clause. */
public record Using(Optional<Option> ttl, Optional<Option> timestamp, Range range) implements Node {
  /** {@code TTL 60} or {@code TIMESTAMP ?}; the range includes the keyword. */
  public record Option(Term value, Range range) implements Node {}
}
