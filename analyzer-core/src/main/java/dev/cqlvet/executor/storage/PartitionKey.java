package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.Murmur3;
import dev.cqlvet.executor.value.Value;
import java.util.Arrays;
import java.util.List;

/** The key of a partition. Keys sort as a full scan meets them: by token, then by their bytes. */
public record PartitionKey(List<Value> values, long token) implements Comparable<PartitionKey> {
  private static final int MAX_BYTES = 65_535;

  public static PartitionKey of(List<Value> values) {
    byte[] bytes = Encoding.ofKey(values);
    if (bytes.length == 0 || bytes.length > MAX_BYTES) {
      throw Refusal.rejected(
          "a partition key must have from 1 to "
              + MAX_BYTES
              + " bytes, and this has "
              + bytes.length);
    }
    return new PartitionKey(values, Murmur3.token(bytes));
  }

  @Override
  public int compareTo(PartitionKey other) {
    return token != other.token
        ? Long.compare(token, other.token)
        : Arrays.compareUnsigned(Encoding.ofKey(values), Encoding.ofKey(other.values));
  }
}
