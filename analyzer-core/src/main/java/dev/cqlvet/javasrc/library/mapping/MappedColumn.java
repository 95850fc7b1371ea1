package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.fact.Entity;
import java.util.Optional;

/**
 * A property, and the column that holds it.
 *
 * @param name of the column
 * @param path of the property; it has dots inside a key class or an embedded one
 * @param property the last step of the path
 * @param role its place in the row
 * @param position among the columns of its role in the key
 * @param source who gives it its value
 * @param cqlType where the mapping states it
 */
public record MappedColumn(
    Name name,
    String path,
    BeanProperty property,
    Entity.Role role,
    long position,
    Source source,
    Optional<String> cqlType) {
  /** Who gives a column its value when an entity is written. */
  public enum Source {
    ENTITY,
    /** The library, which counts it up and tests it. */
    VERSION,
    /** The library, from the clock or the current user. */
    AUDIT,
    /** Nobody: it is only read. */
    NONE
  }

  boolean isKey() {
    return role == Entity.Role.PARTITION || role == Entity.Role.CLUSTERING;
  }
}
