package dev.cqlvet.executor.read;

import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.CqlType;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes a field or an element out of a value. A part of null is null. */
final class Parts {
  private Parts() {}

  static @Nullable Value field(@Nullable Value owner, CqlType type, String field) {
    return owner instanceof Value.Fields fields
        ? fields.get(((CqlType.UserType) type).indexOf(field))
        : null;
  }

  /** A map's value for a key, or a set's element if it has it. */
  static @Nullable Value element(@Nullable Value owner, Value key) {
    return owner == null ? null : byKey(owner).get(key);
  }

  static @Nullable Value atIndex(@Nullable Value list, long index) {
    return list == null || index >= list.elements().size()
        ? null
        : list.elements().get((int) index);
  }

  /** A map as it is, or a set as a map from each element to itself. */
  static NavigableMap<Value, Value> byKey(Value owner) {
    if (owner instanceof Value.Entries(var map)) {
      return map;
    }
    NavigableMap<Value, Value> map = new TreeMap<>(ValueOrder::compare);
    owner.elements().forEach(element -> map.put(element, element));
    return map;
  }
}
