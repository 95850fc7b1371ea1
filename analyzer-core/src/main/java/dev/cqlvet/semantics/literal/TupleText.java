package dev.cqlvet.semantics.literal;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a tuple from one constant: its parts joined by colons, with {@code @} for null. */
public record TupleText(Term source, Constants constants) {
  /** The value, or nothing if the text is none of the type. */
  public Optional<Expr> read(CqlType type, String text) {
    return switch (type) {
      case NativeType scalar -> constants.read(scalar, text, source);
      case CqlType.TupleType _, CqlType.UserType _ -> parts(type, text);
      case CqlType.Container _, CqlType.VectorType _ ->
          Scalars.parse(NativeType.BLOB, text).map(_ -> new Expr.Opaque(type, source));
      case CqlType.Unknown _ -> Optional.of(new Expr.Opaque(type, source));
    };
  }

  private Optional<Expr> parts(CqlType type, String text) {
    List<String> texts = text.isEmpty() ? List.of() : List.of(text.split("(?<!\\\\):", -1));
    if (texts.size() > type.parts().size()) {
      return Optional.empty();
    }
    List<Expr> parts =
        IntStream.range(0, texts.size())
            .mapToObj(i -> part(type.parts().get(i), texts.get(i)))
            .flatMap(Optional::stream)
            .toList();
    if (parts.size() < texts.size()) {
      return Optional.empty();
    }
    return Optional.of(
        parts.isEmpty() ? new Expr.Opaque(type, source) : new Expr.Elements(parts, type, source));
  }

  private Optional<Expr> part(CqlType type, String text) {
    return text.equals("@")
        ? Optional.of(new Expr.Null(type, source))
        : read(type, text.replace("\\:", ":").replace("\\@", "@"));
  }
}
