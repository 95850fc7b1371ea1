package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;

/** A driver's statement object, or the builder of one. Its type picks the methods that it has. */
public record Sendable(JavaType type, Statement statement) implements Value.Opaque {
  public Sendable with(Statement changed) {
    return new Sendable(type, changed);
  }
}
