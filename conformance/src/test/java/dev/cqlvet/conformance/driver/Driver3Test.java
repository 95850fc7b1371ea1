package dev.cqlvet.conformance.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.driver.core.BatchStatement;
import com.datastax.driver.core.BoundStatement;
import com.datastax.driver.core.Cluster;
import com.datastax.driver.core.PreparedStatement;
import com.datastax.driver.core.ProtocolVersion;
import com.datastax.driver.core.QueryOptions;
import com.datastax.driver.core.Row;
import com.datastax.driver.core.Session;
import com.datastax.driver.core.SimpleStatement;
import com.datastax.driver.core.SocketOptions;
import com.datastax.driver.core.exceptions.CodecNotFoundException;
import com.datastax.driver.core.exceptions.InvalidQueryException;
import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Each test uses a row of its own. */
@WithServer
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class Driver3Test {
  private final Keyspace keyspace;
  private final Session session;

  Driver3Test(Server server) {
    keyspace = server.createKeyspace();
    keyspace.execute("CREATE TABLE t (k int PRIMARY KEY, name text, total bigint)");
    session =
        Cluster.builder()
            .addContactPointsWithPorts(server.address())
            .withProtocolVersion(ProtocolVersion.V4)
            .withQueryOptions(new QueryOptions().setMetadataEnabled(false))
            .withSocketOptions(
                new SocketOptions().setConnectTimeoutMillis(60_000).setReadTimeoutMillis(60_000))
            .withoutMetrics()
            .build()
            .connect(keyspace.name());
  }

  @AfterAll
  void disconnect() {
    session.getCluster().close();
    keyspace.close();
  }

  private Row select(String selectors, int key) {
    return session.execute("SELECT " + selectors + " FROM t WHERE k = " + key).one();
  }

  @Test
  void aPreparedStatementLeavesMissingValuesUnsetButNeedsItsKey() {
    PreparedStatement insert = session.prepare("INSERT INTO t (k, name) VALUES (?, ?)");
    session.execute(insert.bind(1, "kept"));
    session.execute(insert.bind(1));

    assertThat(select("name", 1).getString(0)).isEqualTo("kept");
    assertThatThrownBy(() -> session.execute(insert.bind()))
        .isInstanceOf(InvalidQueryException.class);
    assertThatThrownBy(() -> insert.bind(1, "a", 1L)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aNumberOfTheWrongWidthHasNoCodec() {
    session.execute("INSERT INTO t (k, total) VALUES (2, 1)");
    assertThatThrownBy(() -> session.prepare("UPDATE t SET total = ? WHERE k = 2").bind(1))
        .isInstanceOf(CodecNotFoundException.class);
    assertThatThrownBy(() -> select("total", 2).getInt("total"))
        .isInstanceOf(CodecNotFoundException.class);
    assertThatThrownBy(() -> select("total", 2).getString("name"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void statementsChangeInPlace() {
    BoundStatement insert =
        session.prepare("INSERT INTO t (k, name) VALUES (3, ?)").setIdempotent(true).bind();
    BatchStatement batch = new BatchStatement();
    insert.setString(0, "a");
    batch.add(insert);
    session.execute(batch);

    assertThat(select("name", 3).getString(0)).isEqualTo("a");
    assertThat(batch.isIdempotent()).isTrue();
  }

  @Test
  void aConditionalWriteIgnoresTheDriversTimestamp() {
    session.execute(
        new SimpleStatement("INSERT INTO t (k, name) VALUES (4, 'a') IF NOT EXISTS")
            .setDefaultTimestamp(5));
    assertThat(select("WRITETIME(name)", 4).getLong(0)).isGreaterThan(5);
  }
}
