package dev.cqlvet.semantics.value;

import static dev.cqlvet.semantics.value.Signature.scalar;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The server's functions whose signature follows from the types of their arguments. */
record GenericFunctions(
    Context context, String name, Invocation invocation, Optional<CqlType> receiver) {
  static final List<String> NAMES =
      List.of(
          "collection_avg",
          "collection_count",
          "collection_max",
          "collection_min",
          "collection_sum",
          "from_json",
          "map_keys",
          "map_values",
          "mask_default",
          "mask_hash",
          "mask_inner",
          "mask_null",
          "mask_outer",
          "mask_replace",
          "max",
          "min",
          "similarity_cosine",
          "similarity_dot_product",
          "similarity_euclidean",
          "to_json");

  private static final CqlType UNKNOWN = CqlType.Unknown.TYPE;

  static boolean has(String name) {
    return NAMES.contains(name);
  }

  Signature signature() {
    return switch (name) {
      case "from_json" ->
          scalar(
              name,
              receiver.orElseThrow(() ->
                  Refusal.invalid(
                      invocation.term().range(),
                      invocation.label() + " cannot be selected",
                      "use it where a value is written or compared")),
              NativeType.TEXT);
      case "to_json" -> scalar(name, NativeType.TEXT, first());
      case "min", "max" -> new Signature(name, List.of(first()), first(), true);
      case "mask_null", "mask_default" -> scalar(name, first(), first());
      case "mask_replace" -> scalar(name, first(), first(), first());
      case "mask_hash" -> withOptionalText(NativeType.BLOB, List.of(first()));
      case "mask_inner", "mask_outer" -> {
        CqlType text =
            argument(0)
                .flatMap(Operand::likelyType)
                .filter(type -> type == NativeType.ASCII || !type.isKnown())
                .orElse(NativeType.TEXT);
        yield withOptionalText(text, List.of(text, NativeType.INT, NativeType.INT));
      }
      default -> name.startsWith("similarity_") ? similarity() : onCollection(first());
    };
  }

  private Signature withOptionalText(CqlType returns, List<CqlType> required) {
    boolean extra = invocation.arguments().size() > required.size();
    return new Signature(
        name,
        extra ? Stream.concat(required.stream(), Stream.of(NativeType.TEXT)).toList() : required,
        returns,
        false);
  }

  private Signature onCollection(CqlType type) {
    if (!type.isKnown()) {
      return scalar(name, name.equals("collection_count") ? NativeType.INT : UNKNOWN, type);
    }
    boolean flat = type instanceof CqlType.ListType || type instanceof CqlType.SetType;
    CqlType element = flat ? type.parts().getFirst() : UNKNOWN;
    Optional<CqlType> returns =
        Optional.ofNullable(
            switch (name) {
              case "map_keys" ->
                  type instanceof CqlType.MapType map ? new CqlType.SetType(map.key(), true) : null;
              case "map_values" ->
                  type instanceof CqlType.MapType map
                      ? new CqlType.ListType(map.value(), true)
                      : null;
              case "collection_count" -> type instanceof CqlType.Container ? NativeType.INT : null;
              case "collection_min", "collection_max" -> flat ? element : null;
              default ->
                  flat
                          && (!element.isKnown()
                              || (element instanceof NativeType number && number.isNumber()))
                      ? element
                      : null;
            });
    String wanted =
        name.startsWith("map_") ? "a map" : "a list or a set, and of numbers to add them up";
    return scalar(name, returns.orElseThrow(() -> invocation.mismatch("give it " + wanted)), type);
  }

  private Signature similarity() {
    CqlType vector =
        invocation.arguments().stream()
            .flatMap(argument -> vectorType(argument).stream())
            .findFirst()
            .orElseThrow(invocation::untyped);
    if (vector.isKnown()
        && !(vector instanceof CqlType.VectorType(CqlType element, _)
            && (element == NativeType.FLOAT || !element.isKnown()))) {
      throw invocation.mismatch("give it two vectors of floats, of one dimension");
    }
    return scalar(name, NativeType.FLOAT, vector, vector);
  }

  private static Optional<CqlType> vectorType(Operand argument) {
    return argument.term() instanceof Term.ListLiteral list
        ? Optional.of(new CqlType.VectorType(NativeType.FLOAT, list.elements().size()))
        : argument.likelyType();
  }

  private CqlType first() {
    Operand argument = argument(0).orElseThrow(() -> invocation.mismatch("give it a value"));
    // Outside the selectors, which have no receiver, square brackets may be a list or a vector.
    boolean ambiguous =
        argument.term() instanceof Term.ListLiteral
            && receiver.isPresent()
            && !context.allows(Leniency.QUIRKS);
    return argument
        .likelyType()
        .filter(_ -> !ambiguous)
        .or(() -> receiver.filter(type -> !type.isKnown() || name.equals("mask_replace")))
        .orElseThrow(invocation::untyped);
  }

  private Optional<Operand> argument(int index) {
    return invocation.arguments().stream().skip(index).findFirst();
  }
}
