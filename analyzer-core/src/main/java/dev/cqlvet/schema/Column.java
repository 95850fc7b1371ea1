package dev.cqlvet.schema;

import java.util.Optional;

/** A column. Its name is as the server stores it; {@code mask} is its masking call, as CQL. */
public record Column(
    String name, CqlType type, Role role, boolean descending, Optional<String> mask) {
  /** What a column is to its table. */
  public enum Role {
    PARTITION_KEY,
    CLUSTERING,
    STATIC,
    REGULAR,
    UNKNOWN
  }

  public Column(String name, CqlType type, Role role) {
    this(name, type, role, false, Optional.empty());
  }

  /** A column of which only the name is known. */
  public static Column unknown(String name) {
    return new Column(name, CqlType.Unknown.TYPE, Role.UNKNOWN);
  }

  public boolean isPrimaryKey() {
    return isPartitionKey() || isClustering();
  }

  public boolean isPartitionKey() {
    return role == Role.PARTITION_KEY;
  }

  public boolean isClustering() {
    return role == Role.CLUSTERING;
  }

  public boolean isStatic() {
    return role == Role.STATIC;
  }

  public Column withName(String changed) {
    return new Column(changed, type, role, descending, mask);
  }

  public Column withType(CqlType changed) {
    return new Column(name, changed, role, descending, mask);
  }

  public Column withMask(Optional<String> changed) {
    return new Column(name, type, role, descending, changed);
  }
}
