package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.KeyLayout;
import dev.cqlvet.semantics.lookup.Leniency;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the table that a CREATE TABLE describes, or as much of it as is known. */
record TableBuilder(Context context, Definition.CreateTable create) {
  void requireWellFormed() {
    Definitions.requireDistinct(create.columns(), "the column");
    if (create.keys().size() > 1) {
      throw invalid(
          create.keys().get(1).range(),
          "a table has only one PRIMARY KEY",
          "name all its columns in one: PRIMARY KEY (a, b)");
    }
    if (create.keys().isEmpty() && !hasOpenColumns()) {
      throw invalid(
          create.name().range(),
          name(create.name().name()) + " has no PRIMARY KEY",
          "add PRIMARY KEY (…) after its columns");
    }
  }

  Table build(Keyspace keyspace) {
    TableOptions options =
        new TableSettings(context)
            .apply(
                TableOptions.NONE.withCompactStorage(create.options().compactStorage().isPresent()),
                create.options().properties());
    String name = create.name().name().value();
    List<Column> declared =
        create.columns().stream()
            .filter(column -> !column.name().hasHole())
            .map(column -> Tables.column(context, keyspace.name(), column))
            .toList();
    if (hasOpenColumns()) {
      return partial(keyspace.name(), declared).withOptions(options);
    }
    Definition.PrimaryKey key = create.keys().getFirst();
    Table table =
        Table.of(
                keyspace.name(),
                name,
                KeyLayout.arrange(declared, key, create.options().order()),
                Table.Knowledge.COMPLETE)
            .withOptions(options);
    // Before 4.0, a column could be named again.
    Set<String> ordered = new HashSet<>();
    KeyLayout.checkOrder(
        key,
        create.options().order().stream()
            .filter(
                item -> ordered.add(item.column().value()) || !context.allows(Leniency.OLD_FORMS))
            .toList());
    for (ColumnDefinition definition : create.columns()) {
      Column column = table.column(definition.name().value()).orElseThrow();
      if (column.isStatic() && table.clustering().isEmpty()) {
        throw Tables.staticWithoutRows(definition.range());
      }
      if (!column.isPrimaryKey()
          && column.type().isKnown()
          && column.type() != NativeType.COUNTER
          && table.hasCounters()) {
        throw Tables.mixedCounters(definition.range());
      }
    }
    create.options().compactStorage().ifPresent(range -> checkCompact(table, range));
    TableSettings.checkAgainst(table, create.options().properties());
    return table;
  }

  private boolean hasOpenColumns() {
    return create.columns().stream()
            .anyMatch(column ->
                column.name().hasHole()
                    || (column.type() instanceof TypeName.Named named
                        && named.name().name().hasHole()
                        && create.keys().isEmpty()))
        || create.keys().stream()
            .anyMatch(key ->
                Stream.concat(key.partition().stream(), key.clustering().stream())
                    .anyMatch(Name::hasHole));
  }

  private Table partial(String keyspace, List<Column> declared) {
    String name = create.name().name().value();
    Set<String> names = declared.stream().map(Column::name).collect(Collectors.toSet());
    return create.keys().stream()
        .filter(key ->
            Stream.concat(key.partition().stream(), key.clustering().stream())
                .allMatch(part -> names.contains(part.value())))
        .findFirst()
        .map(key ->
            Table.of(
                keyspace,
                name,
                KeyLayout.arrange(declared, key, create.options().order()),
                Table.Knowledge.KEY))
        .orElseGet(() ->
            Table.of(
                keyspace,
                name,
                declared.stream()
                    .map(column -> new Column(column.name(), column.type(), Column.Role.UNKNOWN))
                    .toList(),
                Table.Knowledge.NO_KEY));
  }

  private static void checkCompact(Table table, Range range) {
    if (table.values().stream()
        .anyMatch(column -> column.isStatic() || column.type().isMultiCell())) {
      throw invalid(
          range,
          "a compact table cannot have static columns, or collections and types that are not frozen",
          "remove COMPACT STORAGE");
    }
    if (table.clustering().isEmpty() ? table.values().isEmpty() : table.values().size() > 1) {
      throw invalid(
          range,
          table.clustering().isEmpty()
              ? "a compact table without clustering columns needs a column outside its key"
              : "a compact table with clustering columns can have only one column outside its key",
          "remove COMPACT STORAGE");
    }
  }
}
