package dev.cqlvet.javasrc.fact;

import java.util.List;
import java.util.Locale;

/**
 * A Java type. Arrays are named {@code []}, with their component as the one argument.
 *
 * @param name qualified, with dots, where it could be resolved; else as written
 * @param arguments the type arguments that are known
 */
public record JavaType(String name, List<JavaType> arguments) {
  public static final JavaType UNKNOWN = of("?");
  public static final JavaType BOOLEAN = of("boolean");
  public static final JavaType INT = of("int");
  public static final JavaType LONG = of("long");
  public static final JavaType DOUBLE = of("double");
  public static final JavaType STRING = of("java.lang.String");

  public static JavaType of(String name, JavaType... arguments) {
    return new JavaType(name, List.of(arguments));
  }

  public static JavaType arrayOf(JavaType component) {
    return of("[]", component);
  }

  public boolean isKnown() {
    return !name.equals("?");
  }

  public boolean isArray() {
    return name.equals("[]");
  }

  public String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The type argument at this index, or {@link #UNKNOWN}. */
  public JavaType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : UNKNOWN;
  }

  /** The primitive type for a box such as {@code Integer}, else this type. */
  public JavaType unboxed() {
    return switch (name) {
      case "java.lang.Integer" -> INT;
      case "java.lang.Character" -> of("char");
      case "java.lang.Long",
          "java.lang.Short",
          "java.lang.Byte",
          "java.lang.Double",
          "java.lang.Float",
          "java.lang.Boolean" ->
          of(simpleName().toLowerCase(Locale.ROOT));
      default -> this;
    };
  }

  /** Whether this is a primitive number or its box. */
  public boolean isNumber() {
    return switch (unboxed().name) {
      case "int", "long", "short", "byte", "double", "float" -> true;
      default -> false;
    };
  }

  public boolean isPrimitiveOrBox() {
    return isNumber() || unboxed().equals(BOOLEAN) || unboxed().name.equals("char");
  }

  public JavaType orElse(JavaType other) {
    return isKnown() ? this : other;
  }

  @Override
  public String toString() {
    return isArray() ? argument(0) + "[]" : simpleName();
  }

  /** Whether it, or one of its arguments, is a driver's or Spring Data Cassandra's. */
  public boolean involvesCassandra() {
    return name.contains(".datastax.")
        || name.contains(".data.cassandra.")
        || arguments.stream().anyMatch(JavaType::involvesCassandra);
  }
}
