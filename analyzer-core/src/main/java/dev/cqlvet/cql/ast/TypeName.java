package dev.cqlvet.cql.ast;

import java.util.List;

/** A type as it is written. */
public sealed interface TypeName extends Node {
  /** A native type; the keyword is in lower case. */
  record Builtin(String keyword, Range range) implements TypeName {}

  /** A user-defined type. */
  record Named(QualifiedName name, Range range) implements TypeName {}

  /** A type given by its Java class, in quotes. */
  record Custom(String className, Range range) implements TypeName {}

  /** {@code vector<float, 3>}. */
  record Vector(TypeName element, Term dimension, Range range) implements TypeName {}

  /** A type made of others, such as {@code map<int, text>}. */
  record Generic(Constructor constructor, List<TypeName> arguments, Range range)
      implements TypeName {}

  /** The word before the angle brackets. */
  enum Constructor {
    LIST,
    SET,
    MAP,
    TUPLE,
    FROZEN
  }
}
