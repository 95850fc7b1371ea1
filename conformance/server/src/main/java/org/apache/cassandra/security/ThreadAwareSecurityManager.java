package org.apache.cassandra.security;

/**
 * Stands before Cassandra's class of this name on the class path. That one sandboxes user-defined
 * functions with a security manager, which Java 25 no longer has.
 */
public final class ThreadAwareSecurityManager {
  private ThreadAwareSecurityManager() {}

  public static void install() {}

  public static boolean isSecuredThread() {
    return false;
  }
}
