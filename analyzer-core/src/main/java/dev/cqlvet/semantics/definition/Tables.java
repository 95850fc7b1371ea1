package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.TypeName;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.KeyLayout;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.Types;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Values;
import dev.cqlvet.source.MappedText;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** CREATE and DROP of tables. */
record Tables(Context context, Change change) {
  static final int MAX_NAME = 222;

  TypedStatement.SchemaChange create(Definition.CreateTable create) {
    Keyspace keyspace = change.home(create.name());
    requireWellFormed(create);
    return add(keyspace, create.name().name(), create.ifNotExists(), () -> build(keyspace, create));
  }

  TypedStatement.SchemaChange copy(Definition.CopyTable copy) {
    Keyspace keyspace = change.home(copy.name());
    Table original = context.catalog().requireTable(copy.original());
    return add(
        keyspace,
        copy.name().name(),
        copy.ifNotExists(),
        () ->
            Table.of(
                    keyspace.name(),
                    copy.name().name().value(),
                    original.columns(),
                    original.knowledge())
                .withOptions(
                    new TableSettings(context)
                        .apply(original.options(), copy.options().properties())));
  }

  /** Drops a table or a view. */
  TypedStatement.SchemaChange drop(Definition.Drop drop) {
    Optional<Table> found = change.table(drop.name(), drop.ifExists());
    boolean wantsView = drop.kind() == Definition.Kind.VIEW;
    if (found.isEmpty() || (wantsView && drop.ifExists() && found.get().view().isEmpty())) {
      return change.skipped(context.catalog().keyspaceOf(drop.name()));
    }
    Table table = found.get();
    Range range = drop.name().range();
    if (table.isComplete() && table.view().isPresent() != wantsView) {
      throw invalid(
          range,
          name(table) + " is " + (wantsView ? "a table" : "a materialized view"),
          "write " + (wantsView ? "DROP TABLE" : "DROP MATERIALIZED VIEW"));
    }
    Keyspace keyspace = context.catalog().keyspace(table.keyspace());
    List<Table> views = keyspace.viewsOf(table.name());
    if (!views.isEmpty()) {
      throw invalid(
          range,
          name(table) + " still has materialized views",
          "first drop " + Refusal.names(views.stream().map(Table::name).toList()));
    }
    return change.to(keyspace.withoutTable(table.name()), table.name());
  }

  /** Adds a new table or view, unless the keyspace has one of that name. */
  TypedStatement.SchemaChange add(
      Keyspace keyspace, Name name, boolean ifNotExists, Supplier<Table> definition) {
    Optional<Table> existing =
        keyspace.table(name.value()).filter(table -> table.isComplete() && !name.hasHole());
    if (existing.isPresent() && ifNotExists) {
      return change.found(
          keyspace.name(),
          Optional.of(name.value()),
          () -> areAlike(existing.get(), definition.get()));
    }
    // Two holes may stand for two keyspaces.
    if (existing.isPresent() && keyspace.name().indexOf(MappedText.HOLE) < 0) {
      throw Refusal.exists(name, existing.get().view().isPresent() ? "the view" : "the table");
    }
    Definitions.requireFileName(name, MAX_NAME);
    return change.to(definition.get());
  }

  /** A column as it is declared, with its type and mask checked. */
  static Column column(Context context, String keyspace, ColumnDefinition definition) {
    Column column = new Types(context.catalog(), keyspace).column(definition);
    if (column.type() instanceof CqlType.UserType user
        && !user.frozen()
        && user.parts().stream().anyMatch(CqlType::isMultiCell)) {
      throw invalid(
          definition.type().range(),
          user + " has a collection that is not frozen, so it must be frozen itself",
          "write frozen<" + user + ">");
    }
    definition
        .mask()
        .ifPresent(
            mask -> new Values(context, Table.unknown(keyspace, "")).checkMask(mask, column));
    return column;
  }

  static Refusal staticWithoutRows(Range range) {
    return invalid(
        range,
        "a table without clustering columns cannot have a static column",
        "remove STATIC: each partition has only one row");
  }

  static Refusal mixedCounters(Range range) {
    return invalid(
        range,
        "a table cannot have both counters and other columns outside its key",
        "keep the counters in a table of their own");
  }

  private static boolean areAlike(Table one, Table other) {
    return !other.isComplete()
        || (one.primaryKey().equals(other.primaryKey())
            && Set.copyOf(one.values()).equals(Set.copyOf(other.values()))
            && one.defaultTtl().equals(other.defaultTtl()));
  }

  private static void requireWellFormed(Definition.CreateTable create) {
    Set<String> seen = new HashSet<>();
    for (ColumnDefinition column : create.columns()) {
      if (!seen.add(column.name().value()) && !column.name().hasHole()) {
        throw invalid(
            column.name().range(),
            "the column " + name(column.name()) + " is declared twice",
            "remove or rename one");
      }
    }
    if (create.keys().size() > 1) {
      throw invalid(
          create.keys().get(1).range(),
          "a table has only one PRIMARY KEY",
          "name all its columns in one: PRIMARY KEY (a, b)");
    }
    if (create.keys().isEmpty() && !hasOpenColumns(create)) {
      throw invalid(
          create.name().range(),
          name(create.name().name()) + " has no PRIMARY KEY",
          "add PRIMARY KEY (…) after its columns");
    }
  }

  private static boolean hasOpenColumns(Definition.CreateTable create) {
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

  private Table build(Keyspace keyspace, Definition.CreateTable create) {
    TableOptions options =
        new TableSettings(context)
            .apply(
                TableOptions.NONE.withCompactStorage(create.options().compactStorage().isPresent()),
                create.options().properties());
    String name = create.name().name().value();
    List<Column> declared =
        create.columns().stream()
            .filter(column -> !column.name().hasHole())
            .map(column -> column(context, keyspace.name(), column))
            .toList();
    if (hasOpenColumns(create)) {
      return partial(keyspace.name(), create, declared).withOptions(options);
    }
    Definition.PrimaryKey key = create.keys().getFirst();
    Table table =
        Table.of(
                keyspace.name(),
                name,
                KeyLayout.arrange(declared, key, create.options().order()),
                Table.Knowledge.COMPLETE)
            .withOptions(options);
    KeyLayout.checkOrder(key, create.options().order());
    for (ColumnDefinition definition : create.columns()) {
      Column column = table.column(definition.name().value()).orElseThrow();
      if (column.isStatic() && table.clustering().isEmpty()) {
        throw staticWithoutRows(definition.range());
      }
      if (!column.isPrimaryKey()
          && column.type().isKnown()
          && column.type() != NativeType.COUNTER
          && table.hasCounters()) {
        throw mixedCounters(definition.range());
      }
    }
    create.options().compactStorage().ifPresent(range -> checkCompact(table, range));
    TableSettings.checkAgainst(table, create.options().properties());
    return table;
  }

  private static Table partial(
      String keyspace, Definition.CreateTable create, List<Column> declared) {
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
