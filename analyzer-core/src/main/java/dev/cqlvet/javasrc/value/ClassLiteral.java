package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;

/** {@code T.class}. */
public record ClassLiteral(JavaType of) implements Value.Opaque {
  @Override
  public JavaType type() {
    return JavaType.of("java.lang.Class", of);
  }
}
