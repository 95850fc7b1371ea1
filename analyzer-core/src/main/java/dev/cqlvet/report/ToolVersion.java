package dev.cqlvet.report;

import static java.util.Objects.requireNonNullElse;

/** The release of cqlvet that is running. */
public final class ToolVersion {
  private ToolVersion() {}

  /** The version in the jar's manifest; classes outside a jar have none. */
  public static String current() {
    return requireNonNullElse(ToolVersion.class.getPackage().getImplementationVersion(), "0.0.0");
  }
}
