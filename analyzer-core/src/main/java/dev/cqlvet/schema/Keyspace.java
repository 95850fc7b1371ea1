package dev.cqlvet.schema;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.pcollections.TreePMap;

/** A keyspace with what it holds, each kind in the order of its names. */
public final class Keyspace {
  /** The name of the keyspace for definitions that name none, where no USE says which is meant. */
  public static final String UNNAMED = "";

  private final String name;
  private final TableOptions options;
  private final boolean complete;
  private final Tables tables;
  private final TreePMap<String, CqlType.UserType> types;
  private final List<Routine> routines;

  private Keyspace(
      String name,
      TableOptions options,
      boolean complete,
      Tables tables,
      TreePMap<String, CqlType.UserType> types,
      List<Routine> routines) {
    this.name = name;
    this.options = options;
    this.complete = complete;
    this.tables = tables;
    this.types = types;
    this.routines = routines;
  }

  /** A keyspace that was seen to be created, and so holds nothing but what is added to it. */
  public static Keyspace created(String name, TableOptions options) {
    return new Keyspace(name, options, true, Tables.NONE, TreePMap.empty(), List.of());
  }

  /** A keyspace that is defined elsewhere, and may hold anything. */
  public static Keyspace assumed(String name) {
    return created(name, TableOptions.NONE).open();
  }

  public String name() {
    return name;
  }

  public TableOptions options() {
    return options;
  }

  /** Whether what it is not known to hold does not exist. */
  public boolean isComplete() {
    return complete;
  }

  /** Its tables and views. */
  public Collection<Table> tables() {
    return tables.byName().values();
  }

  public Optional<Table> table(String wanted) {
    return Optional.ofNullable(tables.byName().get(wanted));
  }

  public Collection<CqlType.UserType> types() {
    return types.values();
  }

  public Optional<CqlType.UserType> type(String wanted) {
    return Optional.ofNullable(types.get(wanted));
  }

  public List<Routine> routines() {
    return routines;
  }

  /** This keyspace, allowing that it holds more than is known. */
  public Keyspace open() {
    return new Keyspace(name, options, false, tables, types, routines);
  }

  public Keyspace withOptions(TableOptions changed) {
    return new Keyspace(name, changed, complete, tables, types, routines);
  }

  public Keyspace with(Table table) {
    return new Keyspace(name, options, complete, tables.with(table), types, routines);
  }

  public Keyspace with(CqlType.UserType type) {
    return new Keyspace(name, options, complete, tables, types.plus(type.name(), type), routines);
  }

  public Keyspace withRoutines(List<Routine> changed) {
    return new Keyspace(name, options, complete, tables, types, List.copyOf(changed));
  }

  public Keyspace withoutTable(String dropped) {
    return new Keyspace(name, options, complete, tables.without(dropped), types, routines);
  }

  public Keyspace withoutType(String dropped) {
    return new Keyspace(name, options, complete, tables, types.minus(dropped), routines);
  }

  public Optional<Table> tableWithIndex(String index) {
    return Optional.ofNullable(tables.indexOwners().get(index)).flatMap(this::table);
  }

  /** The materialized views of a table. */
  public List<Table> viewsOf(String base) {
    return tables.viewsOf(base);
  }
}
