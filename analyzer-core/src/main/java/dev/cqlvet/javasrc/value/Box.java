package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;

/** A holder of at most one value: an Optional, a future, a Mono. An empty one holds null. */
public record Box(JavaType type, Value content) implements Value.Opaque {
  @Override
  public List<Value> parts() {
    return List.of(content);
  }
}
