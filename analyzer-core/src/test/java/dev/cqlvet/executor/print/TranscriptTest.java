package dev.cqlvet.executor.print;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.executor.Executor;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

final class TranscriptTest {
  private static final String SCRIPT =
      """
      CREATE TABLE t (id int PRIMARY KEY, "Name" text, tags set<text>, ok boolean, at timestamp, share float);
      INSERT INTO t (id, "Name", tags, ok, at, share) VALUES (1, 'a
      b', {'it''s'}, true, 0, 0.1) IF NOT EXISTS;
      SELECT * FROM t;
      SELECT JSON id, "Name" FROM t;
      SELECT id FROM t WHERE id = 2;
      SELECT * FROM t WHERE id = ?;
      SELECT * FROM system.local;
      """;

  private static String print(Transcript format) {
    return Executor.steps(SCRIPT).map(format::of).collect(Collectors.joining());
  }

  @Test
  void printsTablesAsCqlshDoes() {
    assertThat(print(Transcript.TEXT))
        .isEqualTo(
            """

             [applied]
            -----------
                  True


             id | Name | at                              | ok   | share | tags
            ----+------+---------------------------------+------+-------+-----------
              1 | a\\nb | 1970-01-01 00:00:00.000000+0000 | True |   0.1 | {'it''s'}

            (1 rows)

             [json]
            ----------------------------------
             {"id": 1, "\\\\"Name\\\\"": "a\\\\nb"}

            (1 rows)

             id
            ----

            (0 rows)
            line 7: rejected: a script cannot bind a value to a marker: write the value in its place
            line 8: not modelled: the server's own tables
            """);
  }

  @Test
  void printsALineOfJsonForEachStatement() {
    assertThat(print(Transcript.JSON))
        .isEqualTo(
            """
            {"line": 1, "rows": null, "error": null}
            {"line": 2, "rows": [{"[applied]": true}], "error": null}
            {"line": 4, "rows": [{"id": 1, "\\"Name\\"": "a\\nb", "at": "1970-01-01 00:00:00.000Z", "ok": true, "share": 0.1, "tags": ["it's"]}], "error": null}
            {"line": 5, "rows": [{"id": 1, "\\"Name\\"": "a\\nb"}], "error": null}
            {"line": 6, "rows": [], "error": null}
            {"line": 7, "rows": null, "error": "a script cannot bind a value to a marker: write the value in its place"}
            {"line": 8, "rows": null, "error": null, "notModelled": "the server's own tables"}
            """);
  }
}
