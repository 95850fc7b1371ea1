package dev.cqlvet.javasrc.project;

import java.util.Locale;

/** What Java's conventions say of a name, where no class path can. */
public final class Conventions {
  private Conventions() {}

  /** {@code ALL_CAPITALS}. */
  public static boolean isConstant(String name) {
    return name.equals(name.toUpperCase(Locale.ROOT));
  }

  /** {@code CamelCase}. */
  public static boolean isType(String name) {
    return Character.isUpperCase(name.charAt(0)) && !isConstant(name);
  }

  /** Whether the last part of a dotted name is capitalised, as no package's is. */
  public static boolean endsInType(String name) {
    int start = name.lastIndexOf('.') + 1;
    return start < name.length() && Character.isUpperCase(name.charAt(start));
  }

  /** Whether a qualified name is that of something in a type, and not in a package. */
  public static boolean isMemberOfType(String name) {
    return endsInType(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
  }
}
