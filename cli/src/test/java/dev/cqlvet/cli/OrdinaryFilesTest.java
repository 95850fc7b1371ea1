package dev.cqlvet.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.cqlvet.cli.Sandbox.Run;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file as people save or type it gives the findings of the clean file, in the same places. */
class OrdinaryFilesTest {
  private static final String SCRIPT =
      """
      // note
      CREATE TABLE shop.lists (id int PRIMARY KEY, items list<text>);
      UPDATE shop.lists
       SET items[0] = 'x' WHERE id = 1;
      """;

  private static final String JAVA =
      """
      // note
      import com.datastax.oss.driver.api.core.CqlSession;
      class Dao {
        void drop(CqlSession session) {
          session.execute("DELETE items[2] FROM shop.lists WHERE id = 1");
          session.execute(\"""
              UPDATE shop.lists
              SET items[1] = 'y' WHERE id = 1\""");
        }
      }
      """;

  private static final String IN_SCRIPT = "a.cql:4:6 list-index-write";
  private static final String[] ALL = {
    "Dao.java:5:29 list-index-write", "Dao.java:8:13 list-index-write", IN_SCRIPT
  };

  @TempDir private Path directory;

  static Stream<Arguments> waysOfSaving() {
    return Stream.of(
        saved("clean", text -> text.getBytes(UTF_8)),
        saved("CRLF", text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
        saved("UTF-8 with a mark", text -> ("\uFEFF" + text).getBytes(UTF_8)),
        saved("UTF-16, big-endian", text -> text.getBytes(UTF_16)),
        saved("PowerShell", text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_16LE)),
        saved("Latin-1 in a comment", text -> text.replace("note", "café").getBytes(ISO_8859_1)),
        saved("tabs", text -> text.replace("\n ", "\n\t").getBytes(UTF_8)),
        saved(
            "beyond the BMP",
            text -> text.replace("note", "🙂").replace("'x", "'🙂").getBytes(UTF_8)),
        saved("no last newline", text -> text.strip().getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource
  void waysOfSaving(Function<String, byte[]> save) {
    Run run =
        new Sandbox(directory)
            .with("a.cql", save.apply(SCRIPT))
            .with("Dao.java", save.apply(JAVA))
            .scan();
    assertThat(run.findings()).containsExactly(ALL);
    assertThat(run.err()).doesNotContain("warning:");
  }

  static Stream<String> waysOfTyping() {
    return Stream.of(
        SCRIPT.toLowerCase(Locale.ROOT),
        SCRIPT.toUpperCase(Locale.ROOT),
        SCRIPT.replace("= 1;", "= 1"),
        SCRIPT.replace("list<text>)", "list<text>,)"),
        SCRIPT.replace("// note", "-- it's; a note"),
        SCRIPT.replace("// note", "/* it's; a note */"),
        SCRIPT.replace("'x'", "$$it's; x$$"),
        SCRIPT.replace("// note", "SOURCE 'other.cql'"),
        SCRIPT.replace("// note", "COPY shop.lists (id) FROM 'lists.csv' WITH HEADER = true;"),
        SCRIPT.replace("// note", "CONSISTENCY QUORUM"),
        SCRIPT.replace("// note", "DESCRIBE KEYSPACES;"),
        SCRIPT.replace("shop", "${keyspace}"),
        SCRIPT.replace("shop", "{{ .Keyspace }}"));
  }

  @ParameterizedTest
  @MethodSource
  void waysOfTyping(String script) {
    assertThat(new Sandbox(directory).with("a.cql", script).scan().findings())
        .containsExactly(IN_SCRIPT);
  }

  @Test
  void extensionInAnyCase() {
    assertThat(
            new Sandbox(directory).with("a.CQL", SCRIPT).with("Dao.JAVA", JAVA).scan().findings())
        .hasSameSizeAs(ALL);
  }

  @Test
  void schemaFromDescribe() {
    String described =
        """
        CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': '3'}  AND durable_writes = true;

        CREATE TABLE shop.lists (
            id int PRIMARY KEY,
            items list<text>
        ) WITH additional_write_policy = '99p'
            AND allow_auto_snapshot = true
            AND bloom_filter_fp_chance = 0.01
            AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'}
            AND cdc = false
            AND comment = ''
            AND compaction = {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'}
            AND compression = {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'}
            AND memtable = 'default'
            AND crc_check_chance = 1.0
            AND default_time_to_live = 0
            AND extensions = {}
            AND gc_grace_seconds = 864000
            AND incremental_backups = true
            AND max_index_interval = 2048
            AND memtable_flush_period_in_ms = 0
            AND min_index_interval = 128
            AND read_repair = 'BLOCKING'
            AND speculative_retry = '99p';
        """;
    assertThat(
            new Sandbox(directory)
                .with("a.cql", described)
                .with("Dao.java", JAVA)
                .scan()
                .findings())
        .containsExactly(ALL[0], ALL[1]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int record, var, yield, sealed, when; Runnable task = () -> {};",
        "int m(int n) { var a = 1; return switch (n) { case 1, 2 -> a; default -> { yield 0; } }; }",
        "sealed interface S permits R {} record R(int x) implements S {}",
        "void m() { enum Local { A } record Pair(int a) {} interface Face {} }",
        "record R(int x) {} int m(Object o) { return switch (o) { case R(int x) when x > 0 -> x; case null, default -> 0; }; }",
        "void m(java.util.List<String> l) { l.forEach(_ -> {}); try {} catch (Error _) {} }",
        "static class B extends Thread { B(String s) { if (s == null) throw new Error(); super(s); } }",
      })
  void javaFromEightToTwentyFive(String members) {
    Run run =
        new Sandbox(directory)
            .with("a.cql", SCRIPT)
            .with("Dao.java", JAVA.replace("class Dao {", "class Dao { " + members))
            .scan();
    assertThat(run.findings()).containsExactly(ALL);
    assertThat(run.err()).doesNotContain("warning:");
  }

  private static Arguments saved(String name, Function<String, byte[]> save) {
    return argumentSet(name, save);
  }
}
