package dev.cqlvet.cql.ast;

import java.util.List;

/** What an assignment writes, a DELETE removes, or a relation tests. */
public sealed interface Target extends Node {
  /** A column, or a part of one. */
  sealed interface Cell extends Target {
    Name column();
  }

  /** {@code c}. */
  record Whole(Name column, Range range) implements Cell {}

  /** {@code c[key]}. */
  record Element(Name column, Term key, Range range) implements Cell {}

  /** {@code c.field}. */
  record Field(Name column, Name field, Range range) implements Cell {}

  /** {@code (a, b)}. */
  record Columns(List<Name> columns, Range range) implements Target {}

  /** {@code token(a, b)}. */
  record Token(List<Name> columns, Range range) implements Target {}

  /** The index of {@code expr(index, value)}. */
  record CustomIndex(QualifiedName index, Range range) implements Target {}

  /** Relations that are known only at run time. */
  record Hole(Range range) implements Target {}
}
