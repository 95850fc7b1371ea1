package dev.cqlvet.cql.ast;

import java.util.Optional;

/** The name of something that lives in a keyspace. */
public record QualifiedName(Optional<Name> keyspace, Name name) implements Node {
  @Override
  public Range range() {
    return keyspace.orElse(name).range().through(name.range());
  }
}
