package dev.cqlvet.cql.ast;

import java.util.List;
import java.util.Optional;

/** A column as CREATE TABLE or ALTER TABLE declares it, or a field or parameter with its type. */
public record ColumnDefinition(
    Name name, TypeName type, boolean isStatic, Optional<Mask> mask, Range range) implements Node {
  /** {@code MASKED WITH f(arguments)}; DEFAULT is a call of {@code mask_default}. */
  public record Mask(QualifiedName function, List<Term> arguments, Range range) implements Node {}
}
