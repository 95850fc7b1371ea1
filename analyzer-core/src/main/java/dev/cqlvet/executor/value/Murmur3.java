package dev.cqlvet.executor.value;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The token of a partition key: the first half of its 128-bit MurmurHash3, as Cassandra has it. */
public final class Murmur3 {
  private static final int BLOCK = 2 * Long.BYTES;
  private static final long C1 = 0x87c37b91114253d5L;
  private static final long C2 = 0x4cf5ad432745937fL;

  private Murmur3() {}

  public static long token(byte[] key) {
    ByteBuffer rest = ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN);
    long low = 0;
    long high = 0;
    while (rest.remaining() >= BLOCK) {
      low = (Long.rotateLeft(low ^ mixLow(rest.getLong()), 27) + high) * 5 + 0x52dce729;
      high = (Long.rotateLeft(high ^ mixHigh(rest.getLong()), 31) + low) * 5 + 0x38495ab5;
    }
    low ^= mixLow(tail(rest)) ^ key.length;
    high ^= mixHigh(tail(rest)) ^ key.length;
    long hash = avalanche(low + high) + avalanche(low + 2 * high);
    // The least token marks the ends of the ring: only the empty key has it.
    return key.length == 0 ? Long.MIN_VALUE : hash == Long.MIN_VALUE ? Long.MAX_VALUE : hash;
  }

  /** Unlike the published algorithm, Cassandra extends the sign of each of the last bytes. */
  private static long tail(ByteBuffer rest) {
    long word = 0;
    for (int shift = 0; shift < Long.SIZE && rest.hasRemaining(); shift += Byte.SIZE) {
      word ^= (long) rest.get() << shift;
    }
    return word;
  }

  private static long mixLow(long word) {
    return Long.rotateLeft(word * C1, 31) * C2;
  }

  private static long mixHigh(long word) {
    return Long.rotateLeft(word * C2, 33) * C1;
  }

  private static long avalanche(long word) {
    long first = (word ^ (word >>> 33)) * 0xff51afd7ed558ccdL;
    long second = (first ^ (first >>> 33)) * 0xc4ceb9fe1a85ec53L;
    return second ^ (second >>> 33);
  }
}
