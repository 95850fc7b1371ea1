package dev.cqlvet.semantics.typed;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import java.util.Optional;

/**
 * What a write does to one column. Where the column's type is unknown, the literal decides ({@code
 * c + [1]} appends, {@code c + 1} counts); where that says nothing, it is one of the {@code
 * Untyped} forms.
 */
public sealed interface Operation {
  Column column();

  /** The assignment, the deleted target, or the value of an INSERT. */
  Range range();

  /** {@code c = v}, or a column of an INSERT. It replaces a whole collection. */
  record Assign(Column column, Expr value, Range range) implements Operation {}

  /** {@code c = c + n}. */
  record Increment(Column column, Expr value, Range range) implements Operation {}

  /** {@code c = c - n}. */
  record Decrement(Column column, Expr value, Range range) implements Operation {}

  /** {@code l = l + [v]}. */
  record Append(Column column, Expr value, Range range) implements Operation {}

  /** {@code l = [v] + l}. */
  record Prepend(Column column, Expr value, Range range) implements Operation {}

  /** {@code s = s + {v}} or {@code m = m + {k: v}}. */
  record AddAll(Column column, Expr value, Range range) implements Operation {}

  /** {@code c = c - v}: values of a list or set, or a set of a map's keys. */
  record RemoveAll(Column column, Expr value, Range range) implements Operation {}

  /** {@code l[i] = v}. */
  record SetAtIndex(Column column, Expr index, Expr value, Range range) implements Operation {}

  /** {@code m[k] = v}. */
  record Put(Column column, Expr key, Expr value, Range range) implements Operation {}

  /** {@code u.field = v}. */
  record SetField(Column column, String field, Expr value, Range range) implements Operation {}

  /** {@code DELETE c}. */
  record DeleteColumn(Column column, Range range) implements Operation {}

  /** {@code DELETE l[i]}. */
  record DeleteAtIndex(Column column, Expr index, Range range) implements Operation {}

  /** {@code DELETE m[k]} or {@code DELETE s[v]}. */
  record DeleteKey(Column column, Expr key, Range range) implements Operation {}

  /** {@code DELETE u.field}. */
  record DeleteField(Column column, String field, Range range) implements Operation {}

  /** {@code c = c + ?} on a counter or a collection. */
  record UntypedAdd(Column column, Expr value, Range range) implements Operation {}

  /** {@code c = c - ?} on a counter or a collection. */
  record UntypedSubtract(Column column, Expr value, Range range) implements Operation {}

  /** {@code c[k] = v} on a list or a map. */
  record UntypedSetElement(Column column, Expr key, Expr value, Range range) implements Operation {}

  /** {@code DELETE c[k]} on a list, set or map. */
  record UntypedDeleteElement(Column column, Expr key, Range range) implements Operation {}

  /** The value on the right side; empty for a deletion. */
  default Optional<Expr> operand() {
    return switch (this) {
      case Assign it -> Optional.of(it.value());
      case Increment it -> Optional.of(it.value());
      case Decrement it -> Optional.of(it.value());
      case Append it -> Optional.of(it.value());
      case Prepend it -> Optional.of(it.value());
      case AddAll it -> Optional.of(it.value());
      case RemoveAll it -> Optional.of(it.value());
      case SetAtIndex it -> Optional.of(it.value());
      case Put it -> Optional.of(it.value());
      case SetField it -> Optional.of(it.value());
      case UntypedAdd it -> Optional.of(it.value());
      case UntypedSubtract it -> Optional.of(it.value());
      case UntypedSetElement it -> Optional.of(it.value());
      case DeleteColumn _, DeleteAtIndex _, DeleteKey _, DeleteField _, UntypedDeleteElement _ ->
          Optional.empty();
    };
  }
}
