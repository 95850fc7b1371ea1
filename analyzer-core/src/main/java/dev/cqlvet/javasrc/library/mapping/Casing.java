package dev.cqlvet.javasrc.library.mapping;

import java.util.Locale;

/** The changes of letter case by which the libraries get from one name to another. */
public final class Casing {
  private Casing() {}

  public static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  public static String upper(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  public static String capitalize(String name) {
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** As JavaBeans do it: {@code URL} stays as it is. */
  public static String decapitalize(String name) {
    return name.isEmpty() || (name.length() > 1 && Character.isUpperCase(name.charAt(1)))
        ? name
        : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }
}
