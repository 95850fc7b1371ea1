package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** Makes the index that a CREATE INDEX describes, if its table can have one like it. */
record IndexBuilder(Context context, Definition.CreateIndex create) {
  Index.Kind kind() {
    if (create.implementation().isEmpty()) {
      if (create.custom()) {
        throw invalid(
            create.table().range(),
            "a CUSTOM index needs a class",
            "add USING 'sai', or remove CUSTOM");
      }
      return Index.Kind.LEGACY;
    }
    Term.Literal written = create.implementation().get();
    return switch (written.text().toLowerCase(Locale.ROOT)) {
      case "sai", "storageattachedindex", "org.apache.cassandra.index.sai.storageattachedindex" ->
          Index.Kind.SAI;
      case "org.apache.cassandra.index.sasi.sasiindex" -> Index.Kind.SASI;
      case "legacy_local_table" -> {
        if (create.custom()) {
          throw invalid(written.range(), "the plain kind of index is not CUSTOM", "remove CUSTOM");
        }
        yield Index.Kind.LEGACY;
      }
      default -> {
        if (!written.text().contains(".")
            && !written.hasHole()
            && !context.allows(Leniency.OWN_NAMES)) {
          throw invalid(
              written.range(),
              "there is no kind of index " + Words.string(written.text()),
              "write 'sai', or the full name of a class");
        }
        yield Index.Kind.CUSTOM;
      }
    };
  }

  Index build(Keyspace keyspace, Table table, Index.Kind kind, SortedMap<String, String> options) {
    Range range = create.table().range();
    if (table.isComplete() && (table.hasCounters() || table.view().isPresent())) {
      throw invalid(
          range,
          (table.hasCounters() ? "a table of counters" : "a materialized view")
              + " cannot have an index",
          "keep a second table with the key that you query by");
    }
    if (kind != Index.Kind.CUSTOM && create.targets().size() != 1) {
      throw invalid(
          create.targets().isEmpty() ? range : create.targets().get(1).range(),
          "an index is on exactly one column",
          "create one index for each column");
    }
    List<Index.Indexed> targets =
        create.targets().stream().map(target -> target(table, target, kind)).toList();
    String name =
        create
            .name()
            .map(given -> given.name().value())
            .orElseGet(() -> freeName(keyspace, table, targets));
    Index index =
        new Index(
            name,
            targets,
            kind,
            create.implementation().map(Term.Literal::text).orElse(""),
            options);
    if (table.isComplete() && kind != Index.Kind.CUSTOM && !context.allows(Leniency.OWN_NAMES)) {
      new IndexSettings(
              context, create, index, context.column(table, create.targets().getFirst().column()))
          .check();
    }
    return index;
  }

  private Index.Indexed target(Table table, Definition.IndexTarget target, Index.Kind kind) {
    Column column = context.column(table, target.column());
    CqlType type = column.type();
    boolean ofValues =
        target.part() == Definition.IndexTarget.Part.PLAIN
            && type instanceof CqlType.Container
            && type.isMultiCell();
    Definition.IndexTarget.Part part =
        ofValues ? Definition.IndexTarget.Part.VALUES : target.part();
    if (table.isComplete() && type.isKnown()) {
      problem(table, column, part, kind)
          .ifPresent(problem -> {
            throw invalid(
                target.range(),
                name(column) + " cannot be indexed" + problem,
                type instanceof CqlType.Container
                    ? "a frozen collection takes FULL(c), any other VALUES(c), and a map also KEYS(c) and ENTRIES(c)"
                    : "index another column, or keep a table with the key that you query by");
          });
    }
    return new Index.Indexed(column.name(), part);
  }

  private Optional<String> problem(
      Table table, Column column, Definition.IndexTarget.Part part, Index.Kind kind) {
    CqlType type = column.type();
    boolean suits =
        switch (part) {
          case PLAIN -> !(type instanceof CqlType.Container) && !type.isMultiCell();
          case FULL -> type instanceof CqlType.Container && !type.isMultiCell();
          case VALUES -> type instanceof CqlType.Container && type.isMultiCell();
          case KEYS, ENTRIES -> type instanceof CqlType.MapType && type.isMultiCell();
        };
    if (type.isUnordered()) {
      return Optional.of(": durations have no order");
    }
    if (table.partitionKey().equals(List.of(column))) {
      return Optional.of(": it is the whole partition key");
    }
    if (table.options().compactStorage()
        && (column.isPrimaryKey() || !table.clustering().isEmpty())) {
      return Optional.of(" in a compact table");
    }
    if (kind != Index.Kind.LEGACY
        && !Definitions.isPlain(column.name())
        && !context.allows(Leniency.OLD_FORMS)) {
      return Optional.of(
          " by this kind of index: its name has more than letters, digits and underscores");
    }
    return suits ? Optional.empty() : Optional.of(" in this way, being of type " + type);
  }

  private static String freeName(Keyspace keyspace, Table table, List<Index.Indexed> targets) {
    String wanted =
        table.name() + (targets.size() == 1 ? "_" + targets.getFirst().column() : "") + "_idx";
    String base =
        wanted
            .chars()
            .filter(Definitions::isPlain)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    String name = base;
    for (int i = 1; keyspace.tableWithIndex(name).isPresent(); i++) {
      name = base + "_" + i;
    }
    return name;
  }
}
