package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import java.util.Comparator;
import java.util.Optional;

/** Finds the column that a property's path leads to, where it is written without dots. */
public final class PropertyPaths {
  private PropertyPaths() {}

  /**
   * {@code KeyRegion} and {@code Key_Region} both lead to {@code key.region}; a whole name wins.
   */
  public static Optional<MappedColumn> find(Mapping mapping, String words) {
    String wanted = words.replace("_", "");
    return mapping.columns().stream()
        .filter(it -> it.path().replace(".", "").replace("_", "").equalsIgnoreCase(wanted))
        .min(Comparator.comparing(it -> it.path().contains(".") != words.contains("_")));
  }
}
