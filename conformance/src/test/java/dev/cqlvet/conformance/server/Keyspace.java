package dev.cqlvet.conformance.server;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** A keyspace of one test's own, which is dropped when it is closed. */
public record Keyspace(CqlSession session, String name) implements AutoCloseable {
  /** A statement whose unqualified names are looked up in this keyspace. */
  public SimpleStatement statement(String cql) {
    return SimpleStatement.newInstance(cql).setKeyspace(name);
  }

  public ResultSet execute(String cql) {
    return session.execute(statement(cql));
  }

  /** Waits for the indexes that were created: the server builds them in the background. */
  public void awaitIndexes() {
    awaitBuilt(() -> count("system.\"IndexInfo\"", "table_name"), "system_schema.indexes");
  }

  /** Waits for the materialized views, likewise. */
  public void awaitViews() {
    awaitBuilt(() -> count("system.built_views", "keyspace_name"), "system_schema.views");
  }

  private void awaitBuilt(LongSupplier built, String defined) {
    while (built.getAsLong() < count(defined, "keyspace_name")) {
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  private long count(String table, String keyspaceColumn) {
    return session
        .execute("SELECT count(*) FROM " + table + " WHERE " + keyspaceColumn + " = ?", name)
        .one()
        .getLong(0);
  }

  @Override
  public void close() {
    session.execute("DROP KEYSPACE IF EXISTS " + name);
  }
}
