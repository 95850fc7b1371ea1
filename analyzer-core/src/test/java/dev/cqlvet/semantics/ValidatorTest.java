package dev.cqlvet.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.cql.Words;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.MappedText;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What rejections say and where they point, what dialects allow, and what accepted statements
 * carry.
 */
final class ValidatorTest {
  private static final Scope SHOP =
      Recorded.after(
          Recorded.START,
          "CREATE TABLE orders (shop int, day date, id int, total int, tags set<text>, notes map<text, text>, PRIMARY KEY (shop, day, id))",
          "CREATE TABLE visits (page text PRIMARY KEY, hits counter)",
          "CREATE TABLE wide (key text, column1 text, value blob, PRIMARY KEY (key, column1)) WITH COMPACT STORAGE");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT totl FROM orders | UNKNOWN_NAME | totl | did you mean `total`?
          SELECT * FROM order_s | UNKNOWN_NAME | order_s | did you mean `orders`?
          SELECT * FROM orders WHERE total > 5 | NEEDS_FILTERING | total > 5 | neither in the primary key nor indexed
          SELECT * FROM orders WHERE shop = 1 AND id = 2 | NEEDS_FILTERING | id = 2 | `day`, which comes before it
          SELECT * FROM orders WHERE shop = 1 / 0 AND day IN () | INVALID | 0 | divides by zero
          UPDATE orders SET total = 1 WHERE shop = 1 | INVALID | shop = 1 | lacks `day`, `id`
          UPDATE orders SET total = total - 1 WHERE shop = ? AND day = ? AND id = ? | INVALID | total = total - 1 | only counters and collections
          INSERT INTO orders (shop, day, id) VALUES ('1', ?, ?) | INVALID | '1' | without quotes
          INSERT INTO orders (shop, day, id) VALUES (?, ?, ?) USING TTL 700000000 | TTL_TOO_LARGE | 700000000 | 20 years
          DELETE FROM orders USING TIMESTAMP ? WHERE shop = ? AND day = ? AND id = ? IF EXISTS | TIMESTAMP_WITH_CONDITION | TIMESTAMP ? | remove TIMESTAMP
          BEGIN BATCH UPDATE visits SET hits = hits + 1 WHERE page = ? APPLY BATCH | INVALID | visits | BEGIN COUNTER BATCH
          CREATE TABLE orders (id int PRIMARY KEY) | ALREADY_EXISTS | orders | IF NOT EXISTS
          ALTER TABLE orders WITH gc_grace_second = 1 | INVALID | gc_grace_second | did you mean `gc_grace_seconds`?
          CREATE TABLE t (id int PRIMARY KEY, token text) | SYNTAX | token | reserved word
          SELECT * FROM ordersWHERE shop = 1 | SYNTAX | ordersWHERE | put a space between them
          SELECT * FROM orders WHERE shop = 1 OR shop = 2 | SYNTAX | OR | use IN
          """)
  void explainsARejection(String cql, Verdict.Kind kind, String marked, String words) {
    assertThat(Recorded.STRICT.check(cql, SHOP))
        .isInstanceOfSatisfying(
            Verdict.Rejected.class,
            rejected -> {
              assertThat(rejected.kind()).isEqualTo(kind);
              assertThat(rejected.range().of(cql)).isEqualTo(marked);
              assertThat(rejected.message() + " " + rejected.help()).contains(words);
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ALTER TABLE orders WITH read_repair_chance = 0.1 | cassandra scylla
          ALTER TABLE orders WITH compression = {'sstable_compression': 'LZ4Compressor'} | cassandra scylla
          SELECT * FROM orders WHERE shop = 1 AND day = '2024-3-1' | cassandra scylla
          SELECT toDate((timestamp) '2024-3-1 UTC') FROM orders | cassandra scylla
          SELECT toDate((timestamp) '2024-03-01  10:15 GMT-8:00') FROM orders | cassandra scylla
          INSERT INTO orders JSON '{"shop": 1, "day": "2024-3-1", "id": 1}' | cassandra scylla
          SELECT DISTINCT shop FROM orders WHERE shop IN (1, 2) ORDER BY day | cassandra scylla
          ALTER TABLE orders WITH speculative_retry = '100 PERCENTILE' | cassandra scylla
          CREATE KEYSPACE k WITH replication = {'class': 'OldNetworkTopologyStrategy'} | cassandra scylla
          CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy'} AND durable_writes = 'off' | cassandra scylla
          ALTER TABLE wide RENAME value TO payload | cassandra scylla
          ALTER TABLE orders RENAME id TO number AND day TO id | cassandra scylla
          CREATE TABLE t (k int, c int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c ASC, c ASC) | cassandra scylla
          ALTER TABLE orders WITH nodesync = {'enabled': 'true'} | cassandra cassandra-6.0 scylla
          ALTER TABLE orders WITH custom_properties = {'ttl': {'status': 'enabled'}} | cassandra cassandra-6.0 scylla
          CREATE INDEX ON orders (tags) USING 'sai' WITH OPTIONS = {'index_analyzer': 'standard'} | cassandra cassandra-6.0 scylla
          REBUILD SEARCH INDEX ON orders | cassandra
          CREATE TABLE t (k int PRIMARY KEY) WITH VERTEX LABEL person | cassandra
          CREATE TABLE t (a int, b int, PRIMARY KEY (a, b)) WITH EDGE LABEL knows FROM p(a) TO p(b) AND comment = '' | cassandra
          ALTER TABLE orders WITHOUT VERTEX LABEL sale | cassandra
          SELECT * FROM visits WHERE page : ? | cassandra
          CREATE KEYSPACE k | scylla
          SELECT * FROM visits ORDER BY page BM25 OF 'a' LIMIT 1 | cassandra
          ALTER TABLE orders WITH compaction = {'class': 'MemoryOnlyStrategy'} | cassandra cassandra-6.0 scylla
          CREATE KEYSPACE k WITH replication = {'replication_factor': 3} | scylla
          GRANT PROXY.LOGIN ON ROLE clerk TO gateway | cassandra
          SELECT dateOf(now()) FROM orders | cassandra scylla
          SELECT * FROM orders WHERE solr_query = ? | cassandra cassandra-6.0 scylla
          SELECT * FROM orders WHERE shop = 1 AND day BETWEEN ? AND ? | cassandra-6.0
          SELECT * FROM orders WHERE total NOT IN (1, 2) ALLOW FILTERING | cassandra-6.0 scylla
          CREATE TABLE copy LIKE orders | cassandra-6.0
          CREATE TABLE t (id int PRIMARY KEY, n int CHECK n > 0) | cassandra-6.0
          COMMENT ON TABLE orders IS 'sold' | cassandra-6.0
          BEGIN TRANSACTION SELECT * FROM visits WHERE page = 'a'; COMMIT TRANSACTION | cassandra-6.0
          SELECT * FROM orders BYPASS CACHE USING TIMEOUT 1s | scylla
          CREATE SERVICE LEVEL batch WITH timeout = 1s | scylla
          UPDATE orders SET total = total - 1 WHERE shop = ? AND day = ? AND id = ? IF total > 0 | scylla
          """)
  void acceptsInTheDialectsThatHaveIt(String cql, String dialects) {
    assertThat(
            Arrays.stream(Dialect.values())
                .filter(
                    dialect -> new Validator(dialect).check(cql, SHOP) instanceof Verdict.Accepted)
                .map(Dialect::id))
        .containsExactly(dialects.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          CREATE ROLE r WITH PASSWORD = 'a' AND LOGIN = true | true
          CREATE ROLE r WITH PASSWORD = 'a' AND HASHED PASSWORD = 'b' | false
          CREATE ROLE r WITH LOGIN = 1 | false
          GRANT SELECT, MODIFY ON orders TO r | true
          GRANT EXECUTE ON orders TO r | false
          REVOKE ALL ON KEYSPACE nowhere FROM r | false
          LIST ALL PERMISSIONS OF r NORECURSIVE | true
          """)
  void checksRolesAndPermissions(String cql, boolean accepted) {
    assertThat(Recorded.STRICT.check(cql, SHOP))
        .isInstanceOf(accepted ? Verdict.Accepted.class : Verdict.Rejected.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"@", "c @", "c DESC, @"})
  void knowsTheKeyOfATableWhoseOrderIsOpen(String order) {
    String create =
        "CREATE TABLE t (k int, c int, d int, PRIMARY KEY (k, c, d)) WITH CLUSTERING ORDER BY ("
            + order
            + ")";
    Scope scope = Recorded.after(SHOP, create.replace('@', MappedText.HOLE));
    Table table = scope.schema().find(scope.keyspace(), "t").orElseThrow();
    assertThat(table.clustering()).map(Column::name).containsExactly("c", "d");
    assertThat(table.isComplete()).isFalse();
  }

  @Test
  void letsADroppedColumnComeBackAsAnotherTypeOnlyInScylla() {
    Scope scope = Recorded.after(SHOP, "ALTER TABLE orders DROP notes");
    String add = "ALTER TABLE orders ADD notes ";
    Validator scylla = new Validator(Dialect.SCYLLA);
    assertThat(scylla.check(add + "blob", scope)).isInstanceOf(Verdict.Accepted.class);
    assertThat(scylla.check(add + "set<int>", scope)).isInstanceOf(Verdict.Rejected.class);
    assertThat(new Validator(Dialect.CASSANDRA).check(add + "blob", scope))
        .isInstanceOf(Verdict.Rejected.class);
  }

  @Test
  void namesAndTypesMarkersAsTheDriverSeesThem() {
    Verdict verdict =
        Recorded.STRICT.check(
            "UPDATE orders USING TTL ? SET notes[?] = ?, notes = notes - ? WHERE shop = :s AND day = ? AND id IN ?",
            SHOP);
    assertThat(((Verdict.Accepted) verdict).parameters())
        .map(parameter -> parameter.name() + " " + parameter.type())
        .containsExactly(
            "[ttl] int",
            "key(notes) text",
            "value(notes) text",
            "notes frozen<set<text>>",
            "s int",
            "day date",
            "in(id) list<int>");
  }

  @Test
  void letsLiteralsDecideOperationsOnAnUnknownTable() {
    Verdict verdict =
        Recorded.STRICT.check(
            "UPDATE t SET a = a + [1], b = b + 1, c = c + {1}, d = d + ?, e['k'] = 1 WHERE id = 1",
            Scope.of(Schema.UNKNOWN));
    assertThat(((TypedStatement.Write) ((Verdict.Accepted) verdict).statement()).operations())
        .hasExactlyElementsOfTypes(
            Operation.Append.class,
            Operation.Increment.class,
            Operation.AddAll.class,
            Operation.UntypedAdd.class,
            Operation.Put.class);
  }

  @Test
  void refusesAKeyThatIsTooLongOnlyWhereItIsStored() {
    Scope scope =
        Recorded.after(SHOP, "CREATE TABLE t (k int, a text, b text, PRIMARY KEY (k, a, b))");
    String half = Words.string("x".repeat(40_000));
    assertThat(
            Recorded.STRICT.check(
                "INSERT INTO t (k, a, b) VALUES (1, " + half + ", " + half + ")", scope))
        .isInstanceOf(Verdict.Rejected.class);
    assertThat(
            Recorded.STRICT.check(
                "SELECT * FROM t WHERE k = 1 AND a = " + half + " AND b = " + half, scope))
        .isInstanceOf(Verdict.Accepted.class);
  }
}
