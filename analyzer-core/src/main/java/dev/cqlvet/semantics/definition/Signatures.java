package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.Types;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The types by which the functions and aggregates of a keyspace are declared and named. */
record Signatures(Context context, Keyspace keyspace) {
  List<CqlType> types(List<TypeName> written) {
    return written.stream().map(this::type).toList();
  }

  CqlType type(TypeName written) {
    CqlType type = new Types(context.catalog(), keyspace.name()).resolve(written);
    if (written instanceof TypeName.Generic generic
        && generic.constructor() == TypeName.Constructor.FROZEN
        && (type instanceof CqlType.Container || type instanceof CqlType.UserType)
        && !context.allows(Leniency.OWN_NAMES)) {
      throw invalid(
          written.range(),
          "a function's types are written without frozen<>",
          "remove it: frozen values are taken too");
    }
    return type;
  }

  static boolean areKnown(List<CqlType> types) {
    return types.stream().noneMatch(type -> type.contains(CqlType.Unknown.class::isInstance));
  }

  static Refusal missing(
      Keyspace keyspace, Name name, String what, Optional<List<CqlType>> parameters) {
    String signature =
        parameters
            .map(types ->
                types.stream()
                    .map(CqlType::toString)
                    .collect(Collectors.joining(", ", " that takes (", ")")))
            .orElse("");
    return Refusal.unknown(
        name,
        "there is no " + what + " " + name(name) + signature,
        keyspace.routines().stream()
            .map(Routine::name)
            .filter(other -> !other.equals(name.value()))
            .distinct()
            .toList());
  }
}
