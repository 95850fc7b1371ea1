package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;

/**
 * A class that a mapper or Spring Data stores in a table. It says nothing of columns that it does
 * not map.
 *
 * @param type the class
 * @param keyspace as CQL would name it, if the mapping does
 * @param table as CQL would name it: in double quotes if its case matters
 * @param columns the partition key, then the clustering key, each in order, then the rest
 * @param at the annotation
 */
public record Entity(
    JavaType type, Optional<String> keyspace, String table, List<Column> columns, Span at) {
  /** A column's place in the row. */
  public enum Role {
    PARTITION,
    CLUSTERING,
    STATIC,
    REGULAR
  }

  /**
   * One mapped property.
   *
   * @param name as CQL would name it
   * @param property the bean property; a path with dots where it is inside a key class
   * @param role its place in the row
   * @param javaType of the property
   * @param cqlType only where the mapping states it or leaves no doubt
   * @param isIndexed whether the mapping asks for an index, which the library may then create
   * @param at the field
   */
  public record Column(
      String name,
      String property,
      Role role,
      JavaType javaType,
      Optional<String> cqlType,
      boolean isIndexed,
      Span at) {}
}
