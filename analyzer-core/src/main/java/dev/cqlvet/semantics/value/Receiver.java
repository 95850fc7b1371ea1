package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.literal.Scalars;
import dev.cqlvet.semantics.lookup.Fields;
import dev.cqlvet.semantics.lookup.Refusal;
import java.util.Optional;

/** What a value is given to. The name is what an unnamed marker there is called. */
public record Receiver(String name, CqlType type, Optional<Column> column) {
  public Receiver(String name, CqlType type) {
    this(name, type, Optional.empty());
  }

  public static Receiver of(Column column) {
    return new Receiver(column.name(), column.type(), Optional.of(column));
  }

  /** A key of this map. */
  public Receiver key() {
    return part(
        "key(" + name + ")",
        type instanceof CqlType.MapType map ? map.key() : CqlType.Unknown.TYPE);
  }

  /** An element of this list, set or vector, or a value of this map. */
  public Receiver element() {
    return part(
        "value(" + name + ")", type.isKnown() ? type.parts().getLast() : CqlType.Unknown.TYPE);
  }

  /** What stands in brackets after this collection: an index, a key or a set's element. */
  public Receiver subscript() {
    return switch (type) {
      case CqlType.ListType _ -> part("idx(" + name + ")", NativeType.INT);
      case CqlType.SetType _ -> element();
      default -> key();
    };
  }

  public Receiver field(Name field) {
    return part(name + "." + field.value(), Fields.typeOf(type, field));
  }

  public Receiver part(String partName, CqlType partType) {
    return new Receiver(partName, partType, column);
  }

  /** The refusal of a value of another type. */
  Refusal mismatch(Term term, String found) {
    String subject =
        column
            .filter(whole -> whole.type().equals(type))
            .map(whole -> Refusal.name(whole) + " is of type " + type)
            .orElse("`" + name + "` takes " + type);
    return Refusal.invalid(term.range(), subject + ", but this is " + found, form());
  }

  String form() {
    return switch (type) {
      case NativeType scalar -> Scalars.form(scalar);
      case CqlType.ListType _, CqlType.VectorType _ ->
          "write its elements in square brackets: [a, b]";
      case CqlType.SetType _ -> "write its elements in braces: {a, b}";
      case CqlType.MapType _ -> "write its entries in braces: {key: value}";
      case CqlType.TupleType _ -> "write its parts in round brackets: (a, b)";
      case CqlType.UserType _, CqlType.Unknown _ ->
          "write its fields in braces, without single quotes: {field: value}";
    };
  }
}
