package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.Murmur3;
import dev.cqlvet.executor.value.Value;
import java.util.Arrays;
import java.util.List;

/** The key of a partition. Keys sort as a full scan meets them: by token, then by their bytes. */
public record PartitionKey(List<Value> values, long token) implements Comparable<PartitionKey> {

  public static PartitionKey of(List<Value> values) {
    return new PartitionKey(values, Murmur3.token(Encoding.ofKey(values)));
  }

  @Override
  public int compareTo(PartitionKey other) {
    return token != other.token
        ? Long.compare(token, other.token)
        : Arrays.compareUnsigned(Encoding.ofKey(values), Encoding.ofKey(other.values));
  }
}
