package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.data.ViewFilter;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.KeyLayout;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** CREATE and ALTER of materialized views. */
record Views(Context context, Change change) {
  TypedStatement.SchemaChange create(Definition.CreateView create) {
    Keyspace keyspace = change.home(create.name());
    Optional<Name> elsewhere =
        create
            .base()
            .keyspace()
            .filter(name ->
                !name.value().equals(keyspace.name())
                    && !name.hasHole()
                    && !Schema.isVague(keyspace.name()));
    if (elsewhere.isPresent()) {
      throw invalid(
          create.base().range(),
          "a view must be in the keyspace of its table",
          "create it in " + name(elsewhere.get()));
    }
    Table base =
        context
            .catalog()
            .requireTable(
                new QualifiedName(
                    create.base().keyspace().or(() -> create.name().keyspace()),
                    create.base().name()));
    Name name = create.name().name();
    boolean nameOfTable =
        keyspace.table(name.value()).filter(table -> table.view().isEmpty()).isPresent();
    return new Tables(context, change)
        .add(
            keyspace,
            name,
            create.ifNotExists() && !nameOfTable,
            () -> build(keyspace, base, create));
  }

  TypedStatement.SchemaChange alter(Definition.AlterView alter) {
    Optional<Table> found =
        change
            .table(alter.name(), alter.ifExists())
            .filter(table -> table.view().isPresent() || !alter.ifExists());
    if (found.isEmpty()) {
      return change.skipped(context.catalog().keyspaceOf(alter.name()));
    }
    Table view = found.get();
    if (view.isComplete() && view.view().isEmpty()) {
      throw invalid(alter.name().range(), name(view) + " is a table", "write ALTER TABLE");
    }
    Table changed =
        view.withOptions(new TableSettings(context).alter(view.options(), alter.properties()));
    TableSettings.checkAgainst(changed, alter.properties());
    TableSettings.requireGrace(alter.properties());
    return change.to(changed);
  }

  /** The view with a column of its table renamed in its WHERE clause. */
  static Table renaming(Table view, String from, String to) {
    Table.View definition = view.view().orElseThrow();
    // Each string or name, but for the names of functions and fields.
    String where =
        Pattern.compile("'[^']*'|(?:(?:\"[^\"]*\")++|\\w++)(?![(:])")
            .matcher(definition.where())
            .replaceAll(word ->
                Matcher.quoteReplacement(
                    word.group().equals(Words.quote(from)) ? Words.quote(to) : word.group()));
    return view.withView(new Table.View(definition.base(), definition.allColumns(), where));
  }

  private Table build(Keyspace keyspace, Table base, Definition.CreateView create) {
    Definition.PrimaryKey key = create.key();
    List<Name> keyNames =
        Stream.concat(key.partition().stream(), key.clustering().stream()).toList();
    List<Column> selected = selected(base, create, keyNames);
    List<Column> restricted =
        ViewFilter.check(
            context,
            base.isComplete() ? base : Table.unknown(base.keyspace(), base.name()),
            create.where());
    boolean known = context.knowsAll(base) && keyNames.stream().noneMatch(Name::hasHole);
    String name = create.name().name().value();
    Table view =
        (known
                ? Table.of(
                    keyspace.name(),
                    name,
                    KeyLayout.arrange(selected, key, create.options().order()),
                    Table.Knowledge.COMPLETE)
                : Table.unknown(keyspace.name(), name))
            .withOptions(
                new TableSettings(context).apply(TableOptions.NONE, create.options().properties()))
            .withView(
                new Table.View(
                    base.name(),
                    create.selectors().isEmpty(),
                    TermPrinter.relations(create.where())));
    if (known) {
      checkBase(base, create);
      checkKey(base, create, keyNames, restricted);
    }
    TableSettings.checkAgainst(view, create.options().properties());
    return view;
  }

  private List<Column> selected(Table base, Definition.CreateView create, List<Name> keyNames) {
    Set<Column> columns =
        new LinkedHashSet<>(create.selectors().isEmpty() ? base.columns() : List.of());
    for (Statement.Selector selector : create.selectors()) {
      if (selector.term() instanceof Term.ColumnRef column && selector.alias().isEmpty()) {
        columns.add(context.column(base, column.name()));
      } else if (selector.term() instanceof Term.Hole) {
        context.meetHole();
      } else {
        throw invalid(
            selector.term().range(),
            "a view can only select columns, under their own names",
            "apply functions and aliases in the query");
      }
    }
    // Before 4.0, the columns of the key did not have to be selected.
    if (context.allows(Leniency.OLD_FORMS)) {
      keyNames.forEach(name -> columns.add(context.column(base, name)));
    }
    return columns.stream()
        .map(column ->
            new Column(
                column.name(),
                column.type(),
                column.isStatic() ? column.role() : Column.Role.REGULAR,
                column.descending(),
                column.mask()))
        .toList();
  }

  private static void checkBase(Table base, Definition.CreateView create) {
    Range range = create.base().range();
    if (base.hasCounters() || base.view().isPresent()) {
      throw invalid(
          range,
          (base.hasCounters() ? "a table of counters" : "a view")
              + " cannot have a materialized view",
          "keep a second table with the key that you query by");
    }
    if ("0".equals(base.options().values().get("gc_grace_seconds"))) {
      throw invalid(
          range,
          name(base) + " has a gc_grace_seconds of 0, so it cannot have a materialized view",
          "raise it: updates to a view are kept that long for a replica that is down");
    }
    for (Column column : base.values()) {
      if (column.isStatic()
          && (create.selectors().isEmpty()
              || create.selectors().stream()
                  .anyMatch(selector ->
                      selector.term() instanceof Term.ColumnRef ref
                          && ref.name().value().equals(column.name())))) {
        throw invalid(
            range,
            "a view cannot have the static column " + name(column),
            "select the other columns by name");
      }
    }
    create
        .options()
        .compactStorage()
        .ifPresent(compact -> {
          throw invalid(compact, "a view cannot be compact", "remove COMPACT STORAGE");
        });
  }

  private void checkKey(
      Table base, Definition.CreateView create, List<Name> keyNames, List<Column> restricted) {
    Definition.PrimaryKey key = create.key();
    List<Column> columns = keyNames.stream().map(name -> context.column(base, name)).toList();
    List<Column> missing =
        base.primaryKey().stream().filter(column -> !columns.contains(column)).toList();
    if (!missing.isEmpty()) {
      throw invalid(
          key.range(),
          "the view's key lacks " + Refusal.columns(missing) + " of its table's key",
          "add them as clustering columns");
    }
    if (columns.size() > base.primaryKey().size() + 1) {
      throw invalid(
          key.range(),
          "a view's key can have only one column from outside its table's key",
          "create one view for each, or keep a second table");
    }
    boolean old = context.allows(Leniency.OLD_FORMS);
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      if (!restricted.contains(column) && !(old && base.partitionKey().equals(List.of(column)))) {
        throw invalid(
            keyNames.get(i).range(),
            name(column) + " is in the view's key, but WHERE does not restrict it",
            "add `" + Words.quote(column.name()) + " IS NOT NULL`");
      }
    }
    List<Statement.Ordering> order = create.options().order();
    if (!old && !order.isEmpty()) {
      KeyLayout.checkOrder(key, order);
      if (order.size() < key.clustering().size()) {
        throw invalid(
            order.getLast().range(),
            "a view's CLUSTERING ORDER must name all its clustering columns",
            "add " + name(key.clustering().get(order.size())));
      }
    }
  }
}
