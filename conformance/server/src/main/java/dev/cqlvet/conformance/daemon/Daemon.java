package dev.cqlvet.conformance.daemon;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.cassandra.service.CassandraDaemon;

/** Runs Cassandra until its standard input closes, so that it ends even if the tests are killed. */
public final class Daemon {
  private Daemon() {}

  public static void main(String[] arguments) {
    Thread.ofPlatform().daemon().start(Daemon::haltWithParent);
    CassandraDaemon.main(arguments);
  }

  private static void haltWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      e.printStackTrace();
    }
    Runtime.getRuntime().halt(0);
  }
}
