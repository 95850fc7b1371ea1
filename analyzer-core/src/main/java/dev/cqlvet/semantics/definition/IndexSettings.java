package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/** Checks what each of the server's kinds of index demands of its column and its options. */
record IndexSettings(Context context, Definition.CreateIndex create, Index index, Column column) {
  private static final List<String> FOR_TEXT = List.of("ascii", "case_sensitive", "normalize");
  private static final List<String> FOR_VECTORS =
      List.of(
          "construction_beam_width",
          "maximum_node_connections",
          "optimize_for",
          "similarity_function");

  static SortedMap<String, String> options(Definition.CreateIndex create, Index.Kind kind) {
    SortedMap<String, String> options = Collections.emptySortedMap();
    for (Property property : create.properties()) {
      if (property.name().hasHole()) {
        continue;
      }
      if (!property.name().value().equals("options") || kind == Index.Kind.LEGACY) {
        throw invalid(
            property.name().range(),
            "this index has no option " + name(property.name()),
            "an index with USING takes WITH OPTIONS = {…}");
      }
      options = Setting.of(property).asMap();
      if (options.containsKey("class_name") || options.containsKey("target")) {
        throw Setting.of(property).wrong("no 'class_name' or 'target': the server sets them");
      }
    }
    return options;
  }

  void check() {
    List<Setting> options =
        create.properties().stream()
            .flatMap(property -> Setting.of(property).entries().stream())
            .filter(option -> !option.key().hasHole() && !option.isVendors(context))
            .toList();
    if (column.type().isKnown() && index.kind() == Index.Kind.SAI) {
      checkAttached(options);
    } else if (index.kind() == Index.Kind.SASI) {
      checkSasi(options);
    }
  }

  private void checkAttached(List<Setting> options) {
    CqlType type = column.type();
    List<CqlType> indexed =
        switch (index.targets().getFirst().part()) {
          case PLAIN, FULL -> List.of(type);
          case KEYS -> List.of(type.parts().getFirst());
          case VALUES -> List.of(type.parts().getLast());
          case ENTRIES -> type.parts();
        };
    if (indexed.contains(NativeType.BLOB)
        || (type instanceof CqlType.VectorType vector && vector.element() != NativeType.FLOAT)) {
      throw unsupported(
          "a storage-attached index cannot be on " + name(column) + ", of type " + type);
    }
    boolean text =
        !column.isPrimaryKey()
            && (indexed.equals(List.of(NativeType.TEXT))
                || indexed.equals(List.of(NativeType.ASCII)));
    List<String> known =
        type instanceof CqlType.VectorType ? FOR_VECTORS : text ? FOR_TEXT : List.of();
    for (Setting option : options) {
      if (!known.contains(option.key().value())) {
        throw invalid(
            option.key().range(),
            "an index on " + name(column) + " has no option " + name(option.key()),
            known.isEmpty()
                ? "only text outside the primary key, and vectors, take options"
                : "choose from " + Refusal.names(known));
      }
      switch (option.key().value()) {
        case "similarity_function" -> option.requireWord("COSINE", "DOT_PRODUCT", "EUCLIDEAN");
        case "optimize_for" -> option.requireWord("LATENCY", "RECALL");
        case "maximum_node_connections" -> option.requireWhole(1, 512);
        case "construction_beam_width" -> option.requireWhole(1, 3200);
        default -> option.requireBoolean();
      }
    }
    if (type instanceof CqlType.VectorType vector
        && vector.dimension() == 1
        && index
            .options()
            .getOrDefault("similarity_function", "cosine")
            .equalsIgnoreCase("cosine")) {
      throw invalid(
          create.targets().getFirst().range(),
          "vectors of one dimension have no cosine to search by",
          "set 'similarity_function' to 'euclidean'");
    }
  }

  private void checkSasi(List<Setting> options) {
    if (column.type().isMultiCell() || column.isPartitionKey()) {
      throw unsupported(
          "a SASI index cannot be on a partition key column, or a collection that is not frozen");
    }
    boolean text = column.type() == NativeType.TEXT || column.type() == NativeType.ASCII;
    Setting.find(options, "max_compaction_flush_memory_in_mb")
        .ifPresent(size -> size.requireWhole(Long.MIN_VALUE, Long.MAX_VALUE));
    Setting.find(options, "analyzer_class")
        .ifPresent(analyzer ->
            analyzer.require(
                name ->
                    name.contains(".")
                        && (text
                            || !name.matches(".*\\.(Standard|NonTokenizing|Delimiter)Analyzer")),
                "the full name of a class that analyzes " + column.type()));
    boolean analyzed = index.options().containsKey("analyzer_class");
    Setting.find(options, "mode")
        .ifPresent(mode -> {
          mode.requireWord("PREFIX", "CONTAINS", "SPARSE");
          mode.require(
              word ->
                  !word.equalsIgnoreCase("SPARSE")
                      || isOpen()
                      || !(isOn("is_literal").orElse(text) || isOn("analyzed").orElse(analyzed)),
              "PREFIX or CONTAINS for text, and for what is analyzed");
        });
    if (index.options().getOrDefault("analyzer_class", "").endsWith(".NonTokenizingAnalyzer")
        && (index.options().containsKey("normalize_lowercase")
            || index.options().containsKey("normalize_uppercase"))) {
      Setting.find(options, "case_sensitive")
          .ifPresent(option -> {
            throw invalid(
                option.key().range(),
                "`case_sensitive` cannot go with an option that changes the case",
                "keep one of them");
          });
    }
  }

  /** Whether a hole may stand for an option. */
  private boolean isOpen() {
    return create.properties().stream()
        .map(Setting::of)
        .anyMatch(all -> all.isOpen() || all.entries().stream().anyMatch(Setting::isOpen));
  }

  private Optional<Boolean> isOn(String option) {
    return Optional.ofNullable(index.options().get(option)).map(Boolean::valueOf);
  }

  private Refusal unsupported(String message) {
    return invalid(
        create.targets().getFirst().range(),
        message,
        "leave out USING, for the plain kind of index");
  }
}
