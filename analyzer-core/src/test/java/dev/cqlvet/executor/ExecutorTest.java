package dev.cqlvet.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.executor.result.Datum;
import dev.cqlvet.executor.result.Frame;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.result.StoredCell;
import dev.cqlvet.executor.result.StoredRow;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What one node cannot confirm: refusals, replica lag, made-up values and the view of the cells.
 */
final class ExecutorTest {
  private static final String TABLE =
      "CREATE TABLE t (k int, c int, v int, tags set<text>, PRIMARY KEY (k, c));\n";

  private static Outcome last(String script) {
    return Executor.run(TABLE + script).getLast().outcome();
  }

  private static List<String> column(String name, String script) {
    return ((Outcome.Rows) last(script)).column(name).stream().map(Datum::literal).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          SELECT * FROM system.local | the server's own tables
          DESCRIBE TABLE t | DESCRIBE
          LIST ROLES | roles and permissions
          CREATE FUNCTION twice(n int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return 2 * n;'; INSERT INTO t (k, c, v) VALUES (1, 1, twice(1)) | the user-defined function twice()
          CREATE FUNCTION twice(n int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return 2 * n;'; INSERT INTO t (k, c, v) VALUES (1, 1, twice(1)); SELECT * FROM t | the rows of t after a write with the user-defined function twice()
          SELECT count(*), exp((decimal) 1) FROM t | exp() and logarithms of a decimal
          SELECT count(*), blobAsBoolean(0x02) FROM t | a boolean in other bytes
          COPY t FROM 'rows.csv'; SELECT * FROM t | the rows of t after the cqlsh command COPY
          CREATE TRIGGER audit ON t USING 'Audit'; DELETE FROM t WHERE k = 1 | triggers
          CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex'; SELECT * FROM t WHERE v > 1 | SASI
          ALTER TABLE t ADD e vector<float, 2>; CREATE INDEX ON t (e) USING 'sai'; UPDATE t SET e = [1, 2] WHERE k = 1 AND c IN (1, 2); SELECT c FROM t ORDER BY e ANN OF [1, 1] LIMIT 1 | equally near
          UPDATE t SET v = 1 WHERE k = 1 AND c = 1; ALTER TABLE t ADD w int; INSERT INTO t (k, c) VALUES (1, 1) USING TTL 1; /* @advance 1s */ SELECT w FROM t | written to disk
          SELECT * FROM t WHERE k = 1 AND c > null | a null in a range
          ALTER TABLE t ADD s set<int> STATIC; UPDATE t SET s = s - {1} WHERE k = 1; SELECT * FROM t WHERE s CONTAINS 1 ALLOW FILTERING | dead elements
          ALTER TABLE t ADD f frozen<set<int>>; CREATE INDEX ON t (v) USING 'sai'; SELECT * FROM t WHERE v = 1 AND f CONTAINS 1 ALLOW FILTERING | frozen collection
          CREATE MATERIALIZED VIEW w AS SELECT k, c FROM t WHERE c IS NOT NULL AND k IS NOT NULL PRIMARY KEY (c, k); UPDATE t SET v = 1 WHERE k = 1 AND c = 1; SELECT * FROM w | columns it leaves out
          ALTER TABLE t ADD m map<int, int>; UPDATE t SET m = {1: 2, 1: 3} WHERE k = 1 AND c = 1 | one key two values
          ALTER TABLE t ADD m map<int, int>; SELECT m[1], m[1..3] FROM t | start at one key
          PAGING OFF; SELECT JSON * FROM t WHERE k IN (1, 2) ORDER BY c | sorts wrongly
          ALTER TABLE t ADD e vector<int, 2>; CREATE INDEX ON t (v) USING 'sai'; SELECT * FROM t WHERE v = 1 AND e = [1, 2] ALLOW FILTERING | lets every vector pass
          UPDATE t SET v = 1 WHERE k = 1 AND c = 1 IF v < null AND tags CONTAINS 'a' | may test either first
          CREATE TABLE b (k text, c int, PRIMARY KEY (k, c)); CREATE MATERIALIZED VIEW w AS SELECT * FROM b WHERE k = '' AND c IS NOT NULL PRIMARY KEY (c, k); INSERT INTO b (k, c) VALUES ('a', 1) IF NOT EXISTS | leaves half done
          """)
  void refusesByName(String script, String feature) {
    assertThat(last(script))
        .isInstanceOfSatisfying(
            Outcome.NotModelled.class, refusal -> assertThat(refusal.feature()).contains(feature));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          SELECT * FROM missing | missing
          SELECT * FROM t WHERE k = ? | cannot bind
          CONSISTENCY ANY; SELECT * FROM t | for writes only
          CONSISTENCY SERIAL; DELETE FROM t WHERE k = 1 | not a consistency level for a write
          CONSISTENCY MOST | not a consistency level
          -- @advance soon | `@advance soon`
          -- @advance 999999999999d | the script stops here
          -- @page-size -1 | the script stops here
          """)
  void rejects(String script, String message) {
    assertThat(last(script))
        .isInstanceOfSatisfying(
            Outcome.Rejected.class, rejected -> assertThat(rejected.message()).contains(message));
  }

  @Test
  void readsOnAfterAConditionThatFailsOrIsRejected() {
    String script =
        """
        INSERT INTO t (k, c, v) VALUES (1, 1, 7);
        UPDATE t SET v = 1 WHERE k = 1 AND c = 1 IF v < null AND tags CONTAINS 'a';
        SELECT v FROM t
        """;
    assertThat(column("v", script)).containsExactly("7");
  }

  @Test
  void acceptsWhatNeedsNoModel() {
    assertThat(
            Executor.run(
                TABLE
                    + "-- @author nobody\nCREATE ROLE reader; GRANT SELECT ON t TO reader; TRACING ON"))
        .extracting(Step::outcome)
        .hasSize(4)
        .containsOnly(new Outcome.Done());
  }

  @Test
  void stopsAtADirectiveThatItCannotRead() {
    assertThat(Executor.run(TABLE + "-- @advance 5\nSELECT * FROM t;"))
        .extracting(Step::line)
        .containsExactly(1, 2);
  }

  @Test
  void truncateEndsTheDoubt() {
    assertThat(column("v", "SOURCE 'rows.cql';\nTRUNCATE t; SELECT * FROM t")).isEmpty();
  }

  @Test
  void aScriptThatCreatesItsKeyspaceHasNoOther() {
    String create =
        "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};";
    assertThat(Executor.run("USE shops").getLast().outcome()).isEqualTo(new Outcome.Done());
    assertThat(Executor.run(create + "USE shops").getLast().outcome())
        .isInstanceOf(Outcome.Rejected.class);
  }

  @Test
  void keepsKeyspacesApart() {
    String script =
        """
        INSERT INTO t (k, c, v) VALUES (1, 1, 1);
        CREATE KEYSPACE other WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
        CREATE TABLE other.t (k int PRIMARY KEY, v int);
        USE other;
        INSERT INTO t (k, v) VALUES (2, 2);
        SELECT v FROM other.t;
        """;
    assertThat(column("v", script)).containsExactly("2");
  }

  @ParameterizedTest
  @CsvSource({
    "ONE, ONE, 0s, 1",
    "ONE, QUORUM, 999ms, 1",
    "ONE, ONE, 1s, 2",
    "QUORUM, QUORUM, 0s, 2",
    "ALL, ONE, 0s, 2",
    "ONE, ALL, 0s, 2"
  })
  void aReadMissesALaggingWriteUnlessTheLevelsOverlap(
      String write, String read, String wait, String expected) {
    String script =
        """
        INSERT INTO t (k, c, v) VALUES (1, 1, 1);
        -- @replica-lag 1s
        -- @consistency %s
        UPDATE t SET v = 2 WHERE k = 1 AND c = 1;
        -- @advance %s
        -- @consistency %s
        SELECT v FROM t;
        """
            .formatted(write, wait, read);
    assertThat(column("v", script)).containsExactly(expected);
  }

  @Test
  void countsTheRowsBeyondTheFirstPage() {
    Outcome.Rows page =
        (Outcome.Rows)
            last(
                "UPDATE t SET v = 1 WHERE k = 1 AND c IN (1, 2, 3);\n-- @page-size 2\nSELECT * FROM t");
    assertThat(page.rows()).hasSize(2);
    assertThat(page.unread()).isEqualTo(1);
  }

  @Test
  void madeUpValuesAreFreshAndRepeatable() {
    String script =
        "CREATE TABLE e (k int, at timeuuid, id uuid, PRIMARY KEY (k, at));\n"
            + "INSERT INTO e (k, at, id) VALUES (1, now(), uuid());\n".repeat(3)
            + "-- @advance 2d\nSELECT id, toDate(at) AS day, currentDate() AS today FROM e";
    assertThat(column("id", script))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .isEqualTo(column("id", script));
    assertThat(column("day", script)).containsOnly("'2027-01-01'");
    assertThat(column("today", script)).containsOnly("'2027-01-03'");
  }

  @Test
  void showsTheStoredCells() {
    List<Frame> frames =
        Executor.trace(
            TABLE
                + """
                INSERT INTO t (k, c, v) VALUES (1, 1, 7) USING TTL 60 AND TIMESTAMP 10;
                UPDATE t USING TIMESTAMP 20 SET tags = {'a'} WHERE k = 1 AND c = 1;
                -- @advance 1m
                DELETE FROM t USING TIMESTAMP 30 WHERE k = 1 AND c > 1 AND c <= 5;
                """);

    assertThat(frames.get(1).rows())
        .containsExactly(
            new StoredRow(
                "t",
                "k = 1 AND c = 1",
                List.of(
                    new StoredCell("(row marker)", 10, new StoredCell.Expiring("", 60)),
                    new StoredCell("v", 10, new StoredCell.Expiring("7", 60)))));
    assertThat(frames.getLast().rows())
        .containsExactly(
            new StoredRow(
                "t",
                "k = 1 AND c > 1 AND c <= 5",
                List.of(new StoredCell("(range)", 30, new StoredCell.Tombstone()))),
            new StoredRow(
                "t",
                "k = 1 AND c = 1",
                List.of(
                    new StoredCell("(row marker)", 10, new StoredCell.Expired()),
                    new StoredCell("v", 10, new StoredCell.Expired()),
                    new StoredCell("tags", 19, new StoredCell.Tombstone()),
                    new StoredCell("tags['a']", 20, new StoredCell.Permanent("")))));
  }
}
