package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Catalog;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.MappedText;
import java.util.Collection;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** CREATE and DROP of indexes. */
record Indexes(Context context, Change change) {
  TypedStatement.SchemaChange create(Definition.CreateIndex create) {
    Table table = change.table(create.table());
    Keyspace keyspace = context.catalog().keyspace(table.keyspace());
    IndexBuilder builder = new IndexBuilder(context, create);
    Index.Kind kind = builder.kind();
    SortedMap<String, String> options = IndexSettings.options(create, kind);
    Optional<Name> name = create.name().map(QualifiedName::name);
    Optional<Table> owner =
        name.filter(given -> !given.hasHole())
            .flatMap(given -> keyspace.tableWithIndex(given.value()));
    if (owner.isPresent() && create.ifNotExists()) {
      return change.found(
          keyspace.name(),
          Optional.of(table.name()),
          () ->
              owner.get().name().equals(table.name())
                  && has(table, builder.build(keyspace, table, kind, options)));
    }
    if (owner.isPresent() && !MappedText.hasHole(keyspace.name())) {
      throw Refusal.exists(name.orElseThrow(), "the index");
    }
    Index index = builder.build(keyspace, table, kind, options);
    if (has(table, index) && create.ifNotExists()) {
      return change.found(keyspace.name(), Optional.of(table.name()), () -> true);
    }
    if (table.isComplete()
        && table.indexes().stream()
            .anyMatch(other ->
                areAlike(other, index)
                    || (kind == Index.Kind.SAI
                        && other.kind() == kind
                        && other.targets().equals(index.targets())))) {
      throw new Refusal(
          Verdict.Kind.ALREADY_EXISTS,
          create.table().range(),
          name(table) + " already has such an index",
          "add IF NOT EXISTS, or drop the old one first");
    }
    name.ifPresent(given -> Definitions.requireFileName(given, Tables.MAX_NAME));
    boolean open = create.targets().stream().anyMatch(target -> target.column().hasHole());
    return change.to(
        (open ? table.partial() : table)
            .withIndexes(Stream.concat(table.indexes().stream(), Stream.of(index)).toList()));
  }

  TypedStatement.SchemaChange drop(Definition.Drop drop) {
    change.requireOwn(drop.name());
    Catalog catalog = context.catalog();
    Name name = drop.name().name();
    String keyspace = catalog.keyspaceOf(drop.name());
    Optional<Table> owner =
        catalog
            .candidates(keyspace)
            .flatMap(each -> each.tableWithIndex(name.value()).stream())
            .findFirst();
    if (owner.isPresent()) {
      return change.to(
          owner
              .get()
              .withIndexes(
                  owner.get().indexes().stream()
                      .filter(index -> !index.name().equals(name.value()))
                      .toList()));
    }
    if (!drop.ifExists() && catalog.isAbsent(drop.name())) {
      Collection<Table> tables = catalog.requireKeyspace(drop.name()).tables();
      if (tables.stream().allMatch(Table::isComplete)) {
        throw Refusal.unknown(
            name,
            "there is no index " + name(name),
            tables.stream().flatMap(table -> table.indexes().stream()).map(Index::name).toList());
      }
    }
    return change.skipped(keyspace);
  }

  private static boolean has(Table table, Index index) {
    return table.indexes().stream().anyMatch(other -> areAlike(other, index));
  }

  private static boolean areAlike(Index one, Index other) {
    return one.kind() == other.kind()
        && one.targets().equals(other.targets())
        && one.options().equals(other.options())
        && (one.kind() == Index.Kind.LEGACY || one.implementation().equals(other.implementation()));
  }
}
