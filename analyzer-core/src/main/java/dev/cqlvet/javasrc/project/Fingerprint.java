package dev.cqlvet.javasrc.project;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one pass over a file's bytes learns: how it names a Cassandra library, and a Bloom filter of
 * its words, which finds the files that may use a type or a method without reading them again.
 */
final class Fingerprint {
  /** How a file names Cassandra's libraries, from the least to the most. */
  enum Use {
    NONE,
    /** Only the annotations of a mapper. */
    MAPPING,
    API
  }

  private static final byte[] DRIVERS = ".datastax.".getBytes(StandardCharsets.US_ASCII);
  private static final byte[] SPRING = ".data.cassandra.".getBytes(StandardCharsets.US_ASCII);
  private static final int EXTENDS = keyOf("extends");
  private static final int IMPLEMENTS = keyOf("implements");
  private static final int CLASS = keyOf("class");
  private static final int INTERFACE = keyOf("interface");
  private static final int ENUM = keyOf("enum");
  private static final int RECORD = keyOf("record");

  /** The packages in which there are no statements. */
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

  /** The keys of two words that every statement of one kind has, in either case. */
  private static final int[][] QUERIES =
      Stream.of(
              "select from",
              "insert into",
              "update set",
              "delete from",
              "create table",
              "create keyspace",
              "create index",
              "create type",
              "alter table",
              "drop table",
              "truncate")
          .flatMap(words -> Stream.of(words, words.toUpperCase(Locale.ROOT)))
          .map(words -> Stream.of(words.split(" ")).mapToInt(Fingerprint::keyOf).toArray())
          .toArray(int[][]::new);

  private static final boolean[] WORD_PART = wordParts();

  /** Two bits for each byte keep false answers under one in a thousand. */
  private static final int BYTES_PER_CELL = Long.SIZE / 2;

  private final long[] cells;
  private final Set<Integer> inherited = new HashSet<>(2);
  private final List<Integer> declared = new ArrayList<>(2);
  private Use use = Use.NONE;

  Fingerprint(byte[] bytes) {
    cells = new long[Integer.highestOneBit(bytes.length / BYTES_PER_CELL + 8) * 2];
    boolean inSupertypes = false;
    int previous = 0;
    int at = endOfLicence(bytes);
    while (at < bytes.length) {
      int b = bytes[at++];
      if (WORD_PART[b & 0xFF]) {
        boolean isCapital = b < 'a';
        int key = b;
        while (at < bytes.length && WORD_PART[(b = bytes[at]) & 0xFF]) {
          key = 31 * key + b;
          at++;
        }
        add(key);
        if (inSupertypes && isCapital) {
          inherited.add(key);
        }
        if (isCapital
            && (previous == CLASS
                || previous == INTERFACE
                || previous == ENUM
                || previous == RECORD)) {
          declared.add(key);
        }
        previous = key;
        inSupertypes |= key == EXTENDS || key == IMPLEMENTS;
      } else if (b > ' ') {
        previous = 0;
        inSupertypes &= b != '{' && b != ';';
        if (b == '.' && use != Use.API && at < bytes.length && bytes[at] == 'd') {
          noteName(bytes, at - 1);
        }
      }
    }
  }

  /** Most files start with a long comment, whose words name nothing. */
  private static int endOfLicence(byte[] bytes) {
    boolean hasOne = bytes.length > 1 && bytes[0] == '/' && bytes[1] == '*';
    for (int at = 3; hasOne && at < bytes.length; at++) {
      if (bytes[at] == '/' && bytes[at - 1] == '*') {
        return at;
      }
    }
    return 0;
  }

  /** Looks at a qualified name that goes on at an offset. */
  private void noteName(byte[] bytes, int from) {
    if (!startsWith(bytes, from, DRIVERS) && !startsWith(bytes, from, SPRING)) {
      return;
    }
    int end = from;
    while (end < bytes.length && (bytes[end] == '.' || WORD_PART[bytes[end] & 0xFF])) {
      end++;
    }
    String name = new String(bytes, from, end - from, StandardCharsets.UTF_8);
    if (name.contains(".annotations.") || name.contains(".core.mapping.")) {
      use = Use.MAPPING;
    } else if (Collections.disjoint(INERT, List.of(name.split("\\.", -1)))) {
      use = Use.API;
    }
  }

  Use use() {
    return use;
  }

  /** The key under which a word is found. */
  static int keyOf(String word) {
    int key = 0;
    for (byte b : word.getBytes(StandardCharsets.UTF_8)) {
      key = 31 * key + b;
    }
    return key;
  }

  /** False only if the word is not in the file. */
  boolean mayHold(int key) {
    long mixed = mix(key);
    long bits = bitsOf(mixed);
    return (cells[cellOf(mixed)] & bits) == bits;
  }

  boolean mayHoldQuery() {
    for (int[] words : QUERIES) {
      if (mayHold(words[0]) && mayHold(words[words.length - 1])) {
        return true;
      }
    }
    return false;
  }

  /** The keys of the words that follow {@code extends} or {@code implements}. */
  Set<Integer> inherited() {
    return inherited;
  }

  /** The keys of the words that follow {@code class} and its like. */
  List<Integer> declared() {
    return declared;
  }

  private void add(int key) {
    long mixed = mix(key);
    cells[cellOf(mixed)] |= bitsOf(mixed);
  }

  private static long mix(int key) {
    return key * 0x9E3779B97F4A7C15L;
  }

  private int cellOf(long mixed) {
    return (int) (mixed >>> 22) & (cells.length - 1);
  }

  private static long bitsOf(long mixed) {
    return 1L << (mixed >>> 58) | 1L << (mixed >>> 52) | 1L << (mixed >>> 46);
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
