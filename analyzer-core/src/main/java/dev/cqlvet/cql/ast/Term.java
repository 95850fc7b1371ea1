package dev.cqlvet.cql.ast;

import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Optional;

/** A value, or an expression in the list of a SELECT. */
public sealed interface Term extends Node {
  /** A constant. The text of a string is without its quotes and escapes, and may hold holes. */
  record Literal(Term.Literal.Kind kind, String text, Range range) implements Term {
    /** How the constant is spelled. */
    public enum Kind {
      STRING,
      INTEGER,
      FLOAT,
      BOOLEAN,
      UUID,
      BLOB,
      DURATION
    }

    public boolean hasHole() {
      return MappedText.hasHole(text);
    }
  }

  /** {@code null}. */
  record Null(Range range) implements Term {}

  /** {@code ?} or {@code :name}. The index counts the statement's markers from 0. */
  record Marker(int index, Optional<Name> name, Range range) implements Term {}

  /** Text that is known only at run time. */
  record Hole(Range range) implements Term {}

  /** {@code [a, b]}: a list or a vector. */
  record ListLiteral(List<Term> elements, Range range) implements Term {}

  /** <code>{a, b}</code>, or <code>{}</code>, which may also be an empty map. */
  record SetLiteral(List<Term> elements, Range range) implements Term {}

  /** <code>{k: v}</code>. */
  record MapLiteral(List<Entry> entries, Range range) implements Term {}

  /** One key of a map with its value. */
  record Entry(Term key, Term value) {}

  /** <code>{field: v}</code>. */
  record UdtLiteral(List<FieldValue> fields, Range range) implements Term {}

  /** One field of a user-defined value. */
  record FieldValue(Name field, Term value) {}

  /** {@code (a, b)}. With one element, it may also be a value in brackets. */
  record Tuple(List<Term> elements, Range range) implements Term {}

  /** The values after IN, or the two after BETWEEN. */
  record Choices(List<Term> elements, Range range) implements Term {}

  /** {@code f(a, b)}. */
  record Call(QualifiedName function, List<Term> arguments, Range range) implements Term {}

  /** {@code (int) ?}. */
  record Hint(TypeName type, Term value, Range range) implements Term {}

  /** {@code CAST(a AS text)}. */
  record Cast(Term value, TypeName type, Range range) implements Term {}

  /** {@code a + b}; the operator is one of {@code + - * / %}. */
  record Arithmetic(Term left, char operator, Term right, Range range) implements Term {}

  /** {@code -a}. */
  record Negation(Term value, Range range) implements Term {}

  /** A column. Like the forms below, it stands only in the list of a SELECT and in GROUP BY. */
  record ColumnRef(Name name, Range range) implements Term {}

  /** {@code address.city}. */
  record Field(Term owner, Name field, Range range) implements Term {}

  /** {@code m['k']}. */
  record Element(Term owner, Term key, Range range) implements Term {}

  /** {@code m['a'..'b']}. */
  record Slice(Term owner, Optional<Term> from, Optional<Term> to, Range range) implements Term {}

  /** {@code COUNT(*)}. */
  record CountRows(Range range) implements Term {}

  /** {@code TTL(c)} and its kin. */
  record Metadata(Term.Metadata.Kind kind, Term cell, Range range) implements Term {
    /** What is asked of the cell. */
    public enum Kind {
      TTL,
      WRITETIME,
      MAXWRITETIME
    }
  }
}
