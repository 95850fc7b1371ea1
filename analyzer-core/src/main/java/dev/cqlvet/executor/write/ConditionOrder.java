package dev.cqlvet.executor.write;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.Arrays;
import java.util.Comparator;

/**
 * How a condition compares. In {@code IF m[k] < v}, Cassandra 5.0 reads the bytes of the map's
 * values as if they had the type of its keys.
 */
final class ConditionOrder {
  private ConditionOrder() {}

  static Comparator<Value> of(Restriction test) {
    if (!(test instanceof Restriction.OnElement on
            && on.column().type() instanceof CqlType.MapType map)
        || map.key().equals(map.value())) {
      return ValueOrder::compare;
    }
    return switch (map.key()) {
      case NativeType.TEXT,
          NativeType.ASCII,
          NativeType.BLOB,
          NativeType.INET,
          NativeType.DATE,
          NativeType.TIME ->
          ValueOrder::compareBytes;
      case NativeType.INT, NativeType.BIGINT, NativeType.SMALLINT, NativeType.TIMESTAMP ->
          Comparator.comparing(ConditionOrder::withSignFlipped, Arrays::compareUnsigned);
      default ->
          (_, _) -> {
            throw Refusal.notModelled(
                "a condition on a value of a "
                    + map
                    + ", which the server compares as a "
                    + map.key());
          };
    };
  }

  private static byte[] withSignFlipped(Value value) {
    byte[] bytes = Encoding.of(value);
    if (bytes.length > 0) {
      bytes[0] ^= Byte.MIN_VALUE;
    }
    return bytes;
  }
}
