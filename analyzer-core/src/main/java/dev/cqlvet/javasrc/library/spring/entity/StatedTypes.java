package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.library.mapping.Attributes;
import dev.cqlvet.javasrc.library.mapping.Casing;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Spells the CQL type that a {@code @CassandraType} states. */
final class StatedTypes {
  private StatedTypes() {}

  /** Empty for a user-defined type, a tuple and a vector, whose definitions are elsewhere. */
  static Optional<String> of(Attributes annotation) {
    String kind = Casing.lower(annotation.constant("type").orElse(""));
    int arity =
        switch (kind) {
          case "list", "set" -> 1;
          case "map" -> 2;
          default -> 0;
        };
    if (arity == 0) {
      return Optional.of(kind).filter(Words::isNativeType);
    }
    List<String> stated =
        annotation.constants("typeArguments").stream().map(Casing::lower).toList();
    StringJoiner type = new StringJoiner(", ", kind + "<", ">");
    for (int i = 0; i < arity; i++) {
      type.add(
          i < stated.size() && Words.isNativeType(stated.get(i))
              ? stated.get(i)
              : String.valueOf(MappedText.HOLE));
    }
    return Optional.of(type.toString());
  }
}
