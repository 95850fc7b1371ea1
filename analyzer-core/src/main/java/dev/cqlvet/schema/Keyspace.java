package dev.cqlvet.schema;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** A keyspace with what it holds, each kind in the order of its names. */
public final class Keyspace {
  /** The name of the keyspace for definitions that name none, where no USE says which is meant. */
  public static final String UNNAMED = "";

  private final String name;
  private final TableOptions options;
  private final boolean complete;
  private final SortedMap<String, Table> tables;
  private final SortedMap<String, CqlType.UserType> types;
  private final List<Routine> routines;

  private Keyspace(
      String name,
      TableOptions options,
      boolean complete,
      SortedMap<String, Table> tables,
      SortedMap<String, CqlType.UserType> types,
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
    return new Keyspace(name, options, true, new TreeMap<>(), new TreeMap<>(), List.of());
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
    return tables.values();
  }

  public Optional<Table> table(String wanted) {
    return Optional.ofNullable(tables.get(wanted));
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
    SortedMap<String, Table> changed = new TreeMap<>(tables);
    changed.put(table.name(), table);
    return new Keyspace(name, options, complete, changed, types, routines);
  }

  public Keyspace with(CqlType.UserType type) {
    SortedMap<String, CqlType.UserType> changed = new TreeMap<>(types);
    changed.put(type.name(), type);
    return new Keyspace(name, options, complete, tables, changed, routines);
  }

  public Keyspace withRoutines(List<Routine> changed) {
    return new Keyspace(name, options, complete, tables, types, List.copyOf(changed));
  }
}
