package dev.cqlvet.schema;

import dev.cqlvet.cql.ast.Definition;
import java.util.List;
import java.util.SortedMap;

/** A secondary index. {@code implementation} is what followed USING, or empty. */
public record Index(
    String name,
    List<Indexed> targets,
    Kind kind,
    String implementation,
    SortedMap<String, String> options) {
  public boolean covers(String column) {
    return targets.stream().anyMatch(target -> target.column().equals(column));
  }

  /** One indexed column; a collection's part is never {@code PLAIN}. */
  public record Indexed(String column, Definition.IndexTarget.Part part) {}

  /** The implementation, which decides what queries the index serves. */
  public enum Kind {
    LEGACY,
    SAI,
    SASI,
    CUSTOM
  }
}
