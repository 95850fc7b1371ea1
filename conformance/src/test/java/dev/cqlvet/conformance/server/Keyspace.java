package dev.cqlvet.conformance.server;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.ResultSet;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;

/** A keyspace of one test's own, which is dropped when it is closed. */
public record Keyspace(CqlSession session, String name) implements AutoCloseable {
  /** A statement whose unqualified names are looked up in this keyspace. */
  public SimpleStatement statement(String cql) {
    return SimpleStatement.newInstance(cql).setKeyspace(name);
  }

  public ResultSet execute(String cql) {
    return session.execute(statement(cql));
  }

  @Override
  public void close() {
    session.execute("DROP KEYSPACE IF EXISTS " + name);
  }
}
