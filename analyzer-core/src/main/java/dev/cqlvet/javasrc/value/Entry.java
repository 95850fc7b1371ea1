package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One key of a map, and its value. */
public record Entry(Value key, Value value) implements Value.Opaque {
  @Override
  public JavaType type() {
    return JavaType.of("java.util.Map.Entry", key.type(), value.type());
  }

  @Override
  public List<Value> parts() {
    return List.of(key, value);
  }

  public Map<String, Value> fields() {
    Map<String, Value> fields = new LinkedHashMap<>();
    fields.put("key", key);
    fields.put("value", value);
    return fields;
  }
}
