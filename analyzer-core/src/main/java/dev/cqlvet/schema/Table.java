package dev.cqlvet.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A table or a materialized view, which may be known only in part.
 *
 * @param keyspace {@link Keyspace#UNNAMED} if it is not known
 * @param name as the server stores it
 * @param columns the partition key in its order, then the clustering columns, then the others
 * @param knowledge how far the rest can be relied on
 * @param options what followed WITH
 * @param indexes its secondary indexes
 * @param dropped the columns that it once had, which limit what can be added
 * @param triggers the names of its triggers
 * @param view what it selects, if it is a materialized view
 */
public record Table(
    String keyspace,
    String name,
    List<Column> columns,
    Knowledge knowledge,
    TableOptions options,
    List<Index> indexes,
    List<Column> dropped,
    List<String> triggers,
    Optional<View> view) {
  /** The bytes that a partition key or a clustering key can have: its length is stored in two. */
  public static final int MAX_KEY_BYTES = 65_535;

  /** How much of a table's definition was found. */
  public enum Knowledge {
    /** Perhaps some columns, but not the whole primary key. */
    NO_KEY,
    /** The whole primary key. There may be more columns, indexes and options, as with an entity. */
    KEY,
    /** Its CREATE statement. */
    COMPLETE
  }

  /** The base table of a view, and its WHERE clause as CQL. */
  public record View(String base, boolean allColumns, String where) {}

  /** A table with no options or indexes. Key columns keep their order among themselves. */
  public static Table of(String keyspace, String name, List<Column> columns, Knowledge knowledge) {
    List<Column> keyFirst =
        columns.stream()
            .sorted(
                Comparator.comparing(
                    column -> column.isPrimaryKey() ? column.role() : Column.Role.REGULAR))
            .toList();
    return new Table(
        keyspace,
        name,
        keyFirst,
        knowledge,
        TableOptions.NONE,
        List.of(),
        List.of(),
        List.of(),
        Optional.empty());
  }

  /** A table of which only the name is known. */
  public static Table unknown(String keyspace, String name) {
    return of(keyspace, name, List.of(), Knowledge.NO_KEY);
  }

  public boolean isComplete() {
    return knowledge == Knowledge.COMPLETE;
  }

  public boolean hasKnownKey() {
    return knowledge != Knowledge.NO_KEY;
  }

  public Optional<Column> column(String wanted) {
    for (Column column : columns) {
      if (column.name().equals(wanted)) {
        return Optional.of(column);
      }
    }
    return Optional.empty();
  }

  public List<Column> partitionKey() {
    return columns.subList(0, leading(Column::isPartitionKey));
  }

  public List<Column> clustering() {
    return columns.subList(leading(Column::isPartitionKey), leading(Column::isPrimaryKey));
  }

  public List<Column> primaryKey() {
    return columns.subList(0, leading(Column::isPrimaryKey));
  }

  /** The static and regular columns. */
  public List<Column> values() {
    return columns.subList(leading(Column::isPrimaryKey), columns.size());
  }

  /** What {@code *} selects: the key, then the static and the regular columns, each by name. */
  public List<Column> wildcard() {
    return Stream.concat(
            primaryKey().stream(),
            values().stream()
                .sorted(Comparator.comparing(Column::role).thenComparing(Column::name)))
        .toList();
  }

  public boolean hasCounters() {
    for (Column column : columns) {
      if (column.type() == NativeType.COUNTER) {
        return true;
      }
    }
    return false;
  }

  /** The default TTL in seconds, 0 for none; empty if it is not known. */
  public OptionalInt defaultTtl() {
    return isComplete() || options.values().containsKey("default_time_to_live")
        ? options.defaultTtl()
        : OptionalInt.empty();
  }

  public Table withName(String newKeyspace, String newName) {
    return new Table(
        newKeyspace, newName, columns, knowledge, options, indexes, dropped, triggers, view);
  }

  public Table withColumns(List<Column> changed) {
    return new Table(
        keyspace, name, List.copyOf(changed), knowledge, options, indexes, dropped, triggers, view);
  }

  /** This table, allowing that it has more columns, indexes and options than are known. */
  public Table partial() {
    return isComplete()
        ? new Table(
            keyspace, name, columns, Knowledge.KEY, options, indexes, dropped, triggers, view)
        : this;
  }

  public Table withOptions(TableOptions changed) {
    return new Table(keyspace, name, columns, knowledge, changed, indexes, dropped, triggers, view);
  }

  public Table withIndexes(List<Index> changed) {
    return new Table(
        keyspace, name, columns, knowledge, options, List.copyOf(changed), dropped, triggers, view);
  }

  public Table withDropped(List<Column> changed) {
    return new Table(
        keyspace, name, columns, knowledge, options, indexes, List.copyOf(changed), triggers, view);
  }

  public Table withTriggers(List<String> changed) {
    return new Table(
        keyspace, name, columns, knowledge, options, indexes, dropped, List.copyOf(changed), view);
  }

  public Table withView(View changed) {
    return new Table(
        keyspace,
        name,
        columns,
        knowledge,
        options,
        indexes,
        dropped,
        triggers,
        Optional.of(changed));
  }

  private int leading(Predicate<Column> test) {
    int count = 0;
    while (count < columns.size() && test.test(columns.get(count))) {
      count++;
    }
    return count;
  }
}
