package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.Types;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Values;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** CREATE and DROP of tables. */
record Tables(Context context, Change change) {
  static final int MAX_NAME = 222;

  TypedStatement.SchemaChange create(Definition.CreateTable create) {
    Keyspace keyspace = change.home(create.name());
    TableBuilder builder = new TableBuilder(context, create);
    builder.requireWellFormed();
    return add(keyspace, create.name().name(), create.ifNotExists(), () -> builder.build(keyspace));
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
    if (existing.isPresent() && !MappedText.hasHole(keyspace.name())) {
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
}
