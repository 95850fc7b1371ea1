package dev.cqlvet.javasrc.syntax;

import java.util.List;

/**
 * A type as it is written. A wildcard stands for its bound, and an array is named {@code []}.
 *
 * @param name simple or with dots
 * @param arguments its type arguments, or an array's component
 */
public record TypeName(String name, List<TypeName> arguments) {
  /** For {@code var}, and for a lambda's parameter that states no type. */
  public static final TypeName INFERRED = of("?");

  /** Whether it, or one of its arguments, has this simple name. */
  public boolean names(String simpleName) {
    return name.equals(simpleName)
        || name.endsWith("." + simpleName)
        || arguments.stream().anyMatch(it -> it.names(simpleName));
  }

  public static TypeName of(String name) {
    return new TypeName(name, List.of());
  }

  TypeName array() {
    return new TypeName("[]", List.of(this));
  }
}
