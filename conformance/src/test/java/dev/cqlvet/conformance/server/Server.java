package dev.cqlvet.conformance.server;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.config.DefaultDriverOption;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.UUID;

/**
 * A real Cassandra 5.0 on loopback, and a driver session to it. It is started for the tests, unless
 * {@code -Dcqlvet.server.port} names the port of one that already runs there.
 */
public final class Server implements AutoCloseable {
  private final InetSocketAddress address;
  private final Runnable stop;
  private final CqlSession session;

  private Server(int port, Runnable stop) {
    this.address = new InetSocketAddress(ServerProcess.LOOPBACK, port);
    this.stop = stop;
    this.session = connect();
  }

  static Server open() {
    Integer running = Integer.getInteger("cqlvet.server.port");
    if (running != null) {
      return new Server(running, () -> {});
    }
    try {
      ServerProcess process = ServerProcess.start();
      return new Server(process.port(), process::stop);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public InetSocketAddress address() {
    return address;
  }

  /** The session that all tests share. It has no keyspace: a statement sets its own. */
  public CqlSession session() {
    return session;
  }

  /** A further session, for a test that needs USE. The caller closes it. */
  public CqlSession connect() {
    return CqlSession.builder()
        .addContactPoint(address)
        .withLocalDatacenter("datacenter1")
        .withConfigLoader(configuration())
        .build();
  }

  /** Creates an empty keyspace under a name that no other test or run has. */
  public Keyspace createKeyspace() {
    Keyspace keyspace = new Keyspace(session, "ks_" + UUID.randomUUID().toString().substring(24));
    session.execute(
        "CREATE KEYSPACE "
            + keyspace.name()
            + " WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    return keyspace;
  }

  /**
   * Schema metadata is off because the driver would wait a second after each DDL statement to
   * refresh it. The server makes the timestamps because it then keeps plain and conditional writes
   * in order, even within one millisecond.
   */
  private static DriverConfigLoader configuration() {
    return DriverConfigLoader.programmaticBuilder()
        .withString(DefaultDriverOption.PROTOCOL_VERSION, "V5")
        .withDuration(DefaultDriverOption.REQUEST_TIMEOUT, Duration.ofMinutes(1))
        .withDuration(DefaultDriverOption.CONNECTION_INIT_QUERY_TIMEOUT, Duration.ofMinutes(1))
        .withDuration(DefaultDriverOption.CONNECTION_SET_KEYSPACE_TIMEOUT, Duration.ofMinutes(1))
        .withDuration(DefaultDriverOption.CONTROL_CONNECTION_TIMEOUT, Duration.ofMinutes(1))
        .withDuration(DefaultDriverOption.CONTROL_CONNECTION_AGREEMENT_TIMEOUT, Duration.ZERO)
        .withBoolean(DefaultDriverOption.METADATA_SCHEMA_ENABLED, false)
        .withBoolean(DefaultDriverOption.METADATA_TOKEN_MAP_ENABLED, false)
        .withBoolean(DefaultDriverOption.REQUEST_LOG_WARNINGS, false)
        .withBoolean(DefaultDriverOption.REQUEST_WARN_IF_SET_KEYSPACE, false)
        .withString(DefaultDriverOption.TIMESTAMP_GENERATOR_CLASS, "ServerSideTimestampGenerator")
        .withInt(DefaultDriverOption.NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0)
        .withInt(DefaultDriverOption.NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0)
        .build();
  }

  @Override
  public void close() {
    try {
      session.close();
    } finally {
      stop.run();
    }
  }
}
