package dev.cqlvet.schema;

import java.util.List;
import java.util.Optional;

/**
 * A user-defined function or aggregate.
 *
 * @param name as the server stores it
 * @param parameters with the name, what tells it from its overloads
 * @param returns the type of its result
 * @param kind what it is
 * @param uses the state and final functions of an aggregate
 * @param initial the INITCOND of an aggregate, as CQL
 * @param definition its CREATE statement
 */
public record Routine(
    String name,
    List<CqlType> parameters,
    CqlType returns,
    Kind kind,
    List<Routine> uses,
    Optional<String> initial,
    String definition) {
  /** The two kinds of function, and the aggregate. */
  public enum Kind {
    CALLED_ON_NULL,
    NULL_ON_NULL,
    AGGREGATE
  }

  /** Whether these are its parameters; freezing does not count. */
  public boolean takes(List<CqlType> types) {
    return spell(parameters).equals(spell(types));
  }

  private static List<String> spell(List<CqlType> types) {
    return types.stream().map(type -> type.freeze().toString()).toList();
  }

  public boolean isAggregate() {
    return kind == Kind.AGGREGATE;
  }
}
