package dev.cqlvet.conformance.driver;

import static com.datastax.oss.driver.api.core.DefaultConsistencyLevel.ALL;
import static com.datastax.oss.driver.api.core.DefaultConsistencyLevel.THREE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.BoundStatement;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.servererrors.InvalidQueryException;
import com.datastax.oss.driver.api.core.type.codec.CodecNotFoundException;
import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Each test uses a partition of its own. */
@WithServer
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class Driver4Test {
  private final Keyspace keyspace;
  private final CqlSession session;

  Driver4Test(Server server) {
    keyspace = server.createKeyspace();
    session = server.session();
    keyspace.execute(
        "CREATE TABLE t (k int, c int, name text, total bigint, PRIMARY KEY (k, c)) WITH default_time_to_live = 3600");
    keyspace.execute("CREATE TABLE counts (k int PRIMARY KEY, n counter)");
  }

  @AfterAll
  void dropKeyspace() {
    keyspace.close();
  }

  private PreparedStatement prepare(String cql) {
    return session.prepare(keyspace.statement(cql));
  }

  private Row select(String selectors, int partition) {
    return keyspace.execute("SELECT " + selectors + " FROM t WHERE k = " + partition).one();
  }

  @Test
  void aPreparedStatementLeavesMissingValuesUnsetButNeedsItsKey() {
    PreparedStatement insert = prepare("INSERT INTO t (k, c, name) VALUES (?, ?, ?)");
    session.execute(insert.bind(1, 1, "kept"));
    session.execute(insert.bind(1, 1));
    assertThat(select("name", 1).getString(0)).isEqualTo("kept");

    session.execute(insert.bind(1, 1, null));
    assertThat(select("name", 1).isNull(0)).isTrue();
    assertThatThrownBy(() -> session.execute(insert.bind(1)))
        .isInstanceOf(InvalidQueryException.class);
  }

  @Test
  void aWrongNumberOfValuesOrAnUnknownNameFails() {
    String cql = "UPDATE t SET name = :name WHERE k = 2 AND c = :c";
    assertThatThrownBy(() -> prepare(cql).bind("a", 1, 1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> prepare(cql).bind().setString("title", "a"))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(
            () -> session.execute(keyspace.statement(cql).setPositionalValues(List.of("a"))))
        .isInstanceOf(InvalidQueryException.class);
  }

  @Test
  void aNumberOfTheWrongWidthHasNoCodec() {
    assertThatThrownBy(() -> prepare("UPDATE t SET total = ? WHERE k = 3 AND c = 1").bind(1))
        .isInstanceOf(CodecNotFoundException.class);
    assertThatThrownBy(() -> prepare("UPDATE counts SET n = n + ? WHERE k = 3").bind(1))
        .isInstanceOf(CodecNotFoundException.class);
    assertThatThrownBy(() -> prepare("INSERT INTO t (k, c) VALUES (3, 1) USING TTL ?").bind(1L))
        .isInstanceOf(CodecNotFoundException.class);
  }

  @Test
  void aNullTtlMeansForEverAndAnUnsetOneTakesTheDefault() {
    PreparedStatement insert = prepare("INSERT INTO t (k, c, name) VALUES (?, 1, 'a') USING TTL ?");
    session.execute(insert.bind(4, null));
    session.execute(insert.bind(5));
    assertThat(select("TTL(name)", 4).isNull(0)).isTrue();
    assertThat(select("TTL(name)", 5).getInt(0)).isPositive();
  }

  @Test
  void aTimestampMarkerWithAConditionFailsToPrepare() {
    assertThatThrownBy(
            () -> prepare("INSERT INTO t (k, c) VALUES (6, 1) IF NOT EXISTS USING TIMESTAMP ?"))
        .isInstanceOf(InvalidQueryException.class);
  }

  @Test
  void aGetterNeedsASelectedColumnAndItsType() {
    keyspace.execute("INSERT INTO t (k, c, name, total) VALUES (7, 1, 'a', 1)");
    Row row = select("total, name AS \"Title\"", 7);

    assertThat(List.of(row.getLong("TOTAL"), row.getString("title"), row.getString("\"Title\"")))
        .containsExactly(1L, "a", "a");
    assertThatThrownBy(() -> row.getString("name")).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> row.getString("\"title\""))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> row.getInt("total")).isInstanceOf(CodecNotFoundException.class);
  }

  @Test
  void aSetterOrAnAdditionLeavesTheStatementAsItWas() {
    BoundStatement original = prepare("INSERT INTO t (k, c, name) VALUES (8, 1, ?)").bind();
    assertThat(original.setConsistencyLevel(ALL).getConsistencyLevel()).isEqualTo(ALL);
    assertThat(original.setIdempotent(true).isIdempotent()).isTrue();
    assertThat(original.getConsistencyLevel()).isNull();
    assertThat(original.isIdempotent()).isNull();

    BatchStatement empty = BatchStatement.newInstance(BatchType.LOGGED);
    assertThat(empty.add(original).size()).isOne();
    assertThat(session.execute(empty).wasApplied()).isTrue();
    assertThat(select("k", 8)).isNull();

    assertThat(original.setString(0, "a").getString(0)).isEqualTo("a");
    session.execute(original);
    assertThat(select("name", 8).isNull(0)).isTrue();
  }

  @Test
  void anUnconditionalWriteIsAlwaysApplied() {
    assertThat(keyspace.execute("DELETE FROM t WHERE k = 9 AND c = 1").wasApplied()).isTrue();
    assertThat(keyspace.execute("DELETE FROM t WHERE k = 9 AND c = 1 IF EXISTS").wasApplied())
        .isFalse();
  }

  /** One node cannot meet THREE, so the level shows wherever it counts. */
  @Test
  void aBatchIgnoresTheLevelAndTheIdempotenceOfItsMembers() {
    BoundStatement member =
        session
            .prepare(
                keyspace
                    .statement("INSERT INTO t (k, c) VALUES (10, 1)")
                    .setConsistencyLevel(THREE)
                    .setIdempotent(true))
            .bind();
    BatchStatement batch = BatchStatement.newInstance(BatchType.LOGGED, member);

    assertThat(member.isIdempotent()).isTrue();
    assertThat(batch.isIdempotent()).isNull();
    assertThatThrownBy(() -> session.execute(member)).isInstanceOf(DriverException.class);
    session.execute(batch);
    assertThat(select("k", 10)).isNotNull();
  }

  @Test
  void anAsynchronousResultHoldsOnlyItsFirstPage() {
    keyspace.execute("UPDATE t SET name = 'a' WHERE k = 11 AND c IN (1, 2, 3)");
    SimpleStatement query = keyspace.statement("SELECT c FROM t WHERE k = 11").setPageSize(2);
    AsyncResultSet first = session.executeAsync(query).toCompletableFuture().join();

    assertThat(first.currentPage()).hasSize(2);
    assertThat(first.hasMorePages()).isTrue();
    assertThat(session.execute(query).all()).hasSize(3);
  }
}
