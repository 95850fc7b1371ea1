package dev.cqlvet.conformance.server;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** Cassandra in a JVM of its own, on two free ports of the loopback address. */
record ServerProcess(Process process, int port) {
  static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

  /** Where the build of {@code server/pom.xml} leaves its classes and Cassandra's jars. */
  private static final Path HOME = Path.of("target/server/target").toAbsolutePath();

  private static final Duration PATIENCE = Duration.ofMinutes(3);

  static ServerProcess start() throws IOException, InterruptedException {
    Path data = Files.createTempDirectory(HOME, "data");
    Path log = data.resolve("server.log");
    int clientPort;
    int storagePort;
    try (ServerSocket client = new ServerSocket(0, 0, LOOPBACK);
        ServerSocket storage = new ServerSocket(0, 0, LOOPBACK)) {
      clientPort = client.getLocalPort();
      storagePort = storage.getLocalPort();
    }
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@classes/jvm.options",
                "-Dcassandra.storagedir=" + data,
                "-Dcassandra.native_transport_port=" + clientPort,
                "-Dcassandra.storage_port=" + storagePort,
                "--class-path=classes" + File.pathSeparator + "lib/*",
                "dev.cqlvet.conformance.daemon.Daemon")
            .directory(HOME.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    ServerProcess started = new ServerProcess(process, clientPort);
    started.awaitPort(log);
    return started;
  }

  private void awaitPort(Path log) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!listens()) {
      if (process.waitFor(Duration.ofMillis(200)) || Instant.now().isAfter(deadline)) {
        stop();
        throw new IOException("Cassandra did not start:\n" + Files.readString(log));
      }
    }
  }

  private boolean listens() {
    try (Socket socket = new Socket(LOOPBACK, port)) {
      return socket.isConnected();
    } catch (IOException _) {
      return false;
    }
  }

  /** Its data is of no further use, so it is given no time to flush. */
  void stop() {
    process.destroyForcibly().onExit().join();
  }
}
