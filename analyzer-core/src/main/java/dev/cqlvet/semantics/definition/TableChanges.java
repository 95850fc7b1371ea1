package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.print.DefinitionPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.StoredForm;
import dev.cqlvet.semantics.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** ALTER TABLE. What is done to a table that is not fully known is recorded, and not doubted. */
final class TableChanges {
  private final Context context;
  private final Change change;
  private final List<Table> views;
  private Table table;

  TableChanges(Context context, Change change, Table table) {
    this.context = context;
    this.change = change;
    this.table = table;
    this.views =
        new ArrayList<>(context.catalog().keyspace(table.keyspace()).viewsOf(table.name()));
  }

  TypedStatement.SchemaChange apply(Definition.AlterTable alter) {
    if (table.view().isPresent()) {
      throw invalid(
          alter.name().range(),
          name(table) + " is a materialized view",
          "write ALTER MATERIALIZED VIEW");
    }
    switch (alter.change()) {
      case Alteration.Add add -> add.columns().forEach(column -> add(column, add));
      case Alteration.Remove remove -> remove(remove);
      case Alteration.Rename rename -> {
        Table before = table;
        rename.effective().forEach(renaming -> rename(renaming, before));
      }
      case Alteration.Retype retype ->
          throw invalid(
              retype.type().range(),
              "the type of a column cannot be changed",
              "add a column of the new type, and copy the data to it");
      case Alteration.Remask remask -> remask(remask);
      case Alteration.Configure configure -> configure(configure.properties());
      case Alteration.DropCompactStorage _ -> dropCompactStorage(alter.name().range());
    }
    Keyspace keyspace = context.catalog().keyspace(table.keyspace()).with(table);
    for (Table view : views) {
      keyspace = keyspace.with(view);
    }
    return change.to(keyspace, table.name());
  }

  private void add(ColumnDefinition definition, Alteration.Add add) {
    Name name = definition.name();
    if (name.hasHole()) {
      loosen();
      return;
    }
    Column column = Tables.column(context, table.keyspace(), definition);
    if (table.column(name.value()).isPresent()) {
      if (table.isComplete() && !add.ifNotExists()) {
        throw Refusal.exists(name, "the column");
      }
      return;
    }
    if (table.isComplete()) {
      checkAddable(column, definition);
    }
    table = with(table, column);
    views.replaceAll(view ->
        view.view().orElseThrow().allColumns() && !column.isStatic() ? with(view, column) : view);
  }

  private void checkAddable(Column column, ColumnDefinition definition) {
    Range range = definition.range();
    if (table.options().compactStorage()
        && !(table.clustering().isEmpty() && context.allows(Leniency.OLD_FORMS))) {
      throw invalid(
          range,
          "a compact table cannot be given more columns",
          "first ALTER TABLE … DROP COMPACT STORAGE");
    }
    if (column.isStatic() && table.clustering().isEmpty()) {
      throw Tables.staticWithoutRows(range);
    }
    if (column.type().isKnown() && (column.type() == NativeType.COUNTER) != isCounterTable()) {
      throw Tables.mixedCounters(range);
    }
    for (Column dropped : table.dropped()) {
      if (dropped.name().equals(column.name())
          && (isCounterTable()
              || dropped.role() != column.role()
              || !StoredForm.replaces(column.type(), dropped.type(), context))) {
        throw invalid(
            range,
            name(column)
                + " was dropped as "
                + (dropped.isStatic() ? "a static " : "")
                + dropped.type()
                + ", and cannot come back as "
                + (column.isStatic() ? "a static " : "")
                + column.type(),
            "choose another name: the old values may still be on disk");
      }
    }
  }

  private void remove(Alteration.Remove remove) {
    Table before = table;
    for (Name name : remove.columns()) {
      find(before, name, remove.ifExists())
          .ifPresent(column -> {
            if (table.isComplete()) {
              checkRemovable(column, name.range());
            }
            table =
                table
                    .withColumns(
                        table.columns().stream().filter(other -> !other.equals(column)).toList())
                    .withDropped(
                        Stream.concat(
                                table.dropped().stream()
                                    .filter(other -> !other.name().equals(column.name())),
                                Stream.of(column))
                            .toList());
          });
    }
  }

  private void checkRemovable(Column column, Range range) {
    if (column.isPrimaryKey()) {
      throw invalid(
          range,
          name(column) + " is in the primary key, and cannot be dropped",
          "create a table with the new key, and copy the data to it");
    }
    if (column.type() instanceof CqlType.UserType user
        && !user.frozen()
        && !context.allows(Leniency.OLD_FORMS)) {
      throw invalid(
          range,
          name(column) + " is of a user-defined type that is not frozen, and cannot be dropped",
          "leave it unused");
    }
    if (table.options().compactStorage()
        && !table.clustering().isEmpty()
        && !context.allows(Leniency.QUIRKS)) {
      throw invalid(
          range,
          "a compact table cannot lose its only value",
          "first ALTER TABLE … DROP COMPACT STORAGE");
    }
    requireUnindexed(column, range);
    if (!views.isEmpty() && !context.allows(Leniency.OWN_NAMES)) {
      throw invalid(
          range,
          "no column of " + name(table) + " can be dropped while it has materialized views",
          "first drop " + name(views.getFirst()));
    }
  }

  private void rename(Alteration.Renaming renaming, Table before) {
    Name to = renaming.to();
    // The server wants the column even under IF EXISTS.
    Optional<Column> found = before.column(context.column(before, renaming.from()).name());
    if (found.isEmpty() || to.hasHole()) {
      loosen();
      return;
    }
    Column column = found.get();
    if (table.isComplete()) {
      // To 3.11, the one value of a compact table's rows has no name on disk.
      boolean isNameless =
          table.options().compactStorage()
              && !table.clustering().isEmpty()
              && context.allows(Leniency.OLD_FORMS);
      if (!column.isPrimaryKey() && !isNameless) {
        throw invalid(
            renaming.from().range(),
            name(column) + " is not in the primary key, and cannot be renamed",
            "add a column with the new name, and copy the data to it");
      }
      // 3.11 lets a column take the name that another gives up in the same statement.
      if (table.column(to.value()).isPresent()
          || (before.column(to.value()).isPresent() && !context.allows(Leniency.OLD_FORMS))) {
        throw new Refusal(
            Verdict.Kind.ALREADY_EXISTS,
            to.range(),
            "the column " + name(to) + " already exists",
            "choose another name");
      }
      requireUnindexed(column, renaming.from().range());
    }
    replace(column.name(), old -> old.withName(to.value()));
    views.replaceAll(view -> Views.renaming(view, column.name(), to.value()));
  }

  private void remask(Alteration.Remask remask) {
    find(table, remask.column(), remask.ifExists())
        .ifPresent(column -> {
          remask.mask().ifPresent(mask -> new Values(context, table).checkMask(mask, column));
          replace(column.name(), old -> old.withMask(remask.mask().map(DefinitionPrinter::mask)));
        });
  }

  private void configure(List<Property> properties) {
    if (properties.stream().anyMatch(property -> property.name().hasHole())) {
      loosen();
    }
    table = table.withOptions(new TableSettings(context).alter(table.options(), properties));
    TableSettings.checkAgainst(table, properties);
    if (!views.isEmpty()) {
      TableSettings.requireGrace(properties);
    }
  }

  private void dropCompactStorage(Range range) {
    if (table.isComplete() && !table.options().compactStorage()) {
      throw invalid(range, name(table) + " is not a compact table", "remove the statement");
    }
    // Columns that were hidden come to light.
    loosen();
    table = table.withOptions(table.options().withCompactStorage(false));
  }

  private Optional<Column> find(Table in, Name name, boolean ifExists) {
    if (!ifExists) {
      context.column(in, name);
    }
    return in.column(name.value());
  }

  private void requireUnindexed(Column column, Range range) {
    for (Index index : table.indexes()) {
      if (index.covers(column.name())) {
        throw invalid(
            range, name(column) + " still has an index", "first drop " + name(index.name()));
      }
    }
  }

  private boolean isCounterTable() {
    return table.hasCounters()
        || table.dropped().stream().anyMatch(column -> column.type() == NativeType.COUNTER);
  }

  private void replace(String column, UnaryOperator<Column> how) {
    UnaryOperator<Table> replaced =
        old ->
            old.withColumns(
                old.columns().stream()
                    .map(each -> each.name().equals(column) ? how.apply(each) : each)
                    .toList());
    table = replaced.apply(table);
    views.replaceAll(replaced);
  }

  /** Allows that the table now has more than is known. */
  private void loosen() {
    table = table.partial();
  }

  private static Table with(Table table, Column column) {
    return table.withColumns(Stream.concat(table.columns().stream(), Stream.of(column)).toList());
  }
}
