package org.apache.cassandra.security;

import java.security.PermissionCollection;
import java.security.Permissions;

/**
 * Stands before Cassandra's class of this name on the class path. That one sandboxes user-defined
 * functions with a security manager, which Java 25 no longer has.
 */
public final class ThreadAwareSecurityManager {
  /** Cassandra reads this field when it compiles a function. */
  public static final PermissionCollection noPermissions = new Permissions();

  private ThreadAwareSecurityManager() {}

  public static void install() {}

  public static boolean isSecuredThread() {
    return false;
  }
}
