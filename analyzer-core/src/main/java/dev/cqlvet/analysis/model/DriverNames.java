package dev.cqlvet.analysis.model;

/** How both drivers look up a marker or a result's column by name. */
public final class DriverNames {
  private DriverNames() {}

  /** A name in double quotes must be exact; any other is matched in any letter case. */
  public static boolean match(String given, String stored) {
    boolean isQuoted = given.length() > 1 && given.startsWith("\"") && given.endsWith("\"");
    return isQuoted
        ? given.substring(1, given.length() - 1).replace("\"\"", "\"").equals(stored)
        : given.equalsIgnoreCase(stored);
  }
}
