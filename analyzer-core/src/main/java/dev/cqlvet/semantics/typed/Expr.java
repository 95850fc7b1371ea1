package dev.cqlvet.semantics.typed;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A value or selector with its type, which is unknown where the column's is. */
public sealed interface Expr {
  CqlType type();

  /**
   * What it was made from. For a value out of a JSON document, the range is that of the document.
   */
  Term source();

  /**
   * A literal. Where no type is known for it, it has its natural one, such as {@code int} or {@code
   * text}.
   */
  record Constant(Scalar value, CqlType type, Term source) implements Expr {}

  /** {@code null}. */
  record Null(CqlType type, Term source) implements Expr {}

  /** A marker; the index is into the statement's parameters. */
  record Bound(int index, CqlType type, Term source) implements Expr {}

  /**
   * A value that cannot be known: a hole, a string with a hole, or a column of a bound JSON
   * document.
   */
  record Opaque(CqlType type, Term source) implements Expr {}

  /**
   * The elements of a list, set, vector or tuple, as written; or the fields of a UDT in the type's
   * order, with nulls for those left out. An empty <code>{}</code> for a map is {@link Entries}.
   */
  record Elements(List<Expr> elements, CqlType type, Term source) implements Expr {}

  /** A map's entries, as written. */
  record Entries(List<Entry> entries, CqlType type, Term source) implements Expr {}

  /** One key with its value. */
  record Entry(Expr key, Expr value) {}

  /**
   * A call. A native function has its 5.0 name in snake case ({@code toTimestamp} is {@code
   * to_timestamp}); operators are {@code + - * / %} and {@code negate}; a CAST is {@code cast};
   * {@code COUNT(*)} is {@code count_rows}; a user's function is {@code keyspace.name}.
   */
  record Call(String function, List<Expr> arguments, boolean aggregate, CqlType type, Term source)
      implements Expr {}

  /** A selected column. */
  record ColumnValue(Column column, CqlType type, Term source) implements Expr {}

  /** A selected field of a UDT. */
  record Field(Expr owner, String field, CqlType type, Term source) implements Expr {}

  /** A selected element of a map or set. */
  record Element(Expr owner, Expr key, CqlType type, Term source) implements Expr {}

  /** A selected range of a map or set, with both ends included. */
  record Slice(Expr owner, Optional<Expr> from, Optional<Expr> to, CqlType type, Term source)
      implements Expr {}

  /** The TTL or write time of a column, or of a field, element or slice of one. */
  record Metadata(Term.Metadata.Kind kind, Expr cell, CqlType type, Term source) implements Expr {}

  /** The expressions directly inside this one. */
  default List<Expr> children() {
    return switch (this) {
      case Constant _, Null _, Bound _, Opaque _, ColumnValue _ -> List.of();
      case Elements many -> many.elements();
      case Entries map ->
          map.entries().stream().flatMap(entry -> Stream.of(entry.key(), entry.value())).toList();
      case Call call -> call.arguments();
      case Field field -> List.of(field.owner());
      case Element element -> List.of(element.owner(), element.key());
      case Slice slice ->
          Stream.of(Optional.of(slice.owner()), slice.from(), slice.to())
              .flatMap(Optional::stream)
              .toList();
      case Metadata metadata -> List.of(metadata.cell());
    };
  }

  /** The value of a constant of a whole-number type, if it fits a long. */
  default Optional<Long> wholeNumber() {
    return this instanceof Constant(Scalar.Whole(BigInteger value), _, _)
            && value.bitLength() < Long.SIZE
        ? Optional.of(value.longValue())
        : Optional.empty();
  }

  /** Whether this expression, or one at any depth inside it, passes the test. */
  default boolean contains(Predicate<Expr> test) {
    if (test.test(this)) {
      return true;
    }
    for (Expr child : children()) {
      if (child.contains(test)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is a call of an aggregate. */
  default boolean isAggregate() {
    return this instanceof Call call && call.aggregate();
  }

  /** This expression and all inside it, outermost first. */
  default Stream<Expr> flatten() {
    return Stream.concat(Stream.of(this), children().stream().flatMap(Expr::flatten));
  }
}
