package dev.cqlvet.semantics.lookup;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.typed.Parameter;
import java.util.List;
import java.util.Optional;

/** The state of the check of one statement. */
public final class Context {
  /** How a table that is known only in part is used. */
  public enum Partial {
    /** With the columns that are known, which may be wrong. */
    TRUSTED,
    /** As if nothing were known of it. */
    IGNORED
  }

  private final Dialect dialect;
  private final Catalog catalog;
  private final Partial partial;
  private final Parameter[] parameters;
  private boolean metPartialTable;
  private boolean metHole;
  private Optional<Refusal> deferred = Optional.empty();

  public Context(Dialect dialect, Scope scope, List<Term.Marker> markers, Partial partial) {
    this.dialect = dialect;
    this.catalog = new Catalog(dialect, scope);
    this.partial = partial;
    this.parameters = new Parameter[markers.size()];
    for (Term.Marker marker : markers) {
      bind(marker, "?", CqlType.Unknown.TYPE, Optional.empty());
    }
  }

  public Catalog catalog() {
    return catalog;
  }

  public boolean allows(Leniency leniency) {
    return leniency.holdsIn(dialect);
  }

  /** The table that a statement reads or writes; an unknown one if it may exist. */
  public Table table(QualifiedName name) {
    Table table = catalog.requireTable(name);
    if (table.isComplete()) {
      return table;
    }
    metPartialTable |= !table.columns().isEmpty();
    return partial == Partial.TRUSTED ? table : Table.unknown(table.keyspace(), table.name());
  }

  /** A column of a table; an unknown one if it may exist. */
  public Column column(Table table, Name name) {
    if (name.hasHole()) {
      meetHole();
      return Column.unknown(name.value());
    }
    Optional<Column> column = table.column(name.value());
    if (column.isEmpty() && table.isComplete()) {
      throw Refusal.unknown(
          name,
          Refusal.name(table) + " has no column " + Refusal.name(name),
          table.columns().stream().map(Column::name).toList());
    }
    return column.orElseGet(() -> Column.unknown(name.value()));
  }

  /** Notes text known only at run time, which may hold any clause that seems to be missing. */
  public void meetHole() {
    metHole = true;
  }

  /** Whether all of the statement so far, and all of its table, is known. */
  public boolean knowsAll(Table table) {
    return table.isComplete() && !metHole;
  }

  /** Notes a fault of a write that the server meets only when it has a row to write. */
  public void defer(Refusal fault) {
    deferred = deferred.or(() -> Optional.of(fault));
  }

  /** The first fault that was deferred since this was last asked. */
  public Optional<Refusal> takeDeferred() {
    Optional<Refusal> first = deferred;
    deferred = Optional.empty();
    return first;
  }

  public boolean metPartialTable() {
    return metPartialTable;
  }

  public void bind(Term.Marker marker, String receiver, CqlType type, Optional<Column> column) {
    parameters[marker.index()] =
        new Parameter(marker.name().map(Name::value).orElse(receiver), type, column, marker);
  }

  public List<Parameter> parameters() {
    return List.of(parameters);
  }
}
