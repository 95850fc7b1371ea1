package dev.cqlvet.javasrc.project;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;

/**
 * What one pass over a file's bytes learns: whether it names a Cassandra library, and a Bloom
 * filter of its capitalised words, which finds the files that may use a type without reading them
 * again.
 */
final class Fingerprint {
  private static final int BITS = 4096;
  private static final byte[] DRIVERS = ".datastax.".getBytes(StandardCharsets.US_ASCII);
  private static final byte[] SPRING = ".data.cassandra.".getBytes(StandardCharsets.US_ASCII);
  private static final Set<String> INERT =
      Set.of(
          "addresstranslation",
          "auth",
          "connection",
          "exceptions",
          "internal",
          "loadbalancing",
          "metadata",
          "policies",
          "servererrors",
          "shaded",
          "ssl",
          "utils",
          "uuid");
  private static final boolean[] WORD_PART = wordParts();

  private final long[] words = new long[BITS / Long.SIZE];
  private boolean namesCassandra;

  Fingerprint(byte[] bytes) {
    int at = 0;
    while (at < bytes.length) {
      byte b = bytes[at++];
      if (b >= 'A' && b <= 'Z') {
        int hash = b;
        while (at < bytes.length && WORD_PART[bytes[at] & 0xFF]) {
          hash = 31 * hash + bytes[at++];
        }
        add(hash);
      } else if (b == '.' && at < bytes.length && bytes[at] == 'd') {
        namesCassandra |=
            startsWith(bytes, at - 1, SPRING)
                || (startsWith(bytes, at - 1, DRIVERS) && !isInert(bytes, at));
      }
    }
  }

  /** Whether the qualified name that goes on here is in a package that has no statements. */
  private static boolean isInert(byte[] bytes, int from) {
    int end = from;
    while (end < bytes.length && (bytes[end] == '.' || WORD_PART[bytes[end] & 0xFF])) {
      end++;
    }
    for (String part :
        new String(bytes, from, end - from, StandardCharsets.UTF_8).split("\\.", -1)) {
      if (INERT.contains(part)) {
        return true;
      }
    }
    return false;
  }

  boolean namesCassandra() {
    return namesCassandra;
  }

  /** The key under which {@link #mayHold} finds a type's simple name. */
  static int keyOf(String name) {
    int hash = 0;
    for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
      if (hash != 0 || (b >= 'A' && b <= 'Z')) {
        hash = 31 * hash + b;
      }
    }
    return hash;
  }

  /** False only if the word is not in the file. */
  boolean mayHold(int key) {
    long mixed = mix(key);
    return key == 0 || (has(mixed >>> 52) && has(mixed >>> 40) && has(mixed >>> 28));
  }

  private void add(int key) {
    long mixed = mix(key);
    set(mixed >>> 52);
    set(mixed >>> 40);
    set(mixed >>> 28);
  }

  private static long mix(int key) {
    return key * 0x9E3779B97F4A7C15L;
  }

  private boolean has(long bit) {
    return (words[(int) (bit % BITS) / Long.SIZE] & (1L << bit)) != 0;
  }

  private void set(long bit) {
    words[(int) (bit % BITS) / Long.SIZE] |= 1L << bit;
  }

  private static boolean startsWith(byte[] bytes, int at, byte[] prefix) {
    int end = Math.min(bytes.length, at + prefix.length);
    return Arrays.equals(bytes, at, end, prefix, 0, prefix.length);
  }

  private static boolean[] wordParts() {
    boolean[] parts = new boolean[256];
    for (int b = 0; b < parts.length; b++) {
      parts[b] = b > '~' || (b > ' ' && Character.isJavaIdentifierPart(b));
    }
    return parts;
  }
}
