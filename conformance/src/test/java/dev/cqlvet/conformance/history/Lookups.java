package dev.cqlvet.conformance.history;

import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes up the other ways into a table's rows: indexes and a materialized view. */
record Lookups(Dice dice, Literals literals, Table table) {
  /** A view, and the statement that creates it. */
  record View(Table table, String definition) {}

  /**
   * A plain index of a key column counts TTLs by the real clock, which a replay cannot move. SAI
   * misses an empty value in a descending column, and what a frozen collection contains.
   */
  List<String> indexes() {
    boolean hasFrozen =
        table.columns().stream()
            .anyMatch(column -> column.type() instanceof CqlType.Container type && type.frozen());
    List<String> indexes = new ArrayList<>();
    for (Column column : dice.some(table.columns(), 3)) {
      boolean sai = !hasFrozen && !column.descending() && dice.percent(60);
      if (sai || !column.isPrimaryKey()) {
        indexes.add("CREATE INDEX ON t (" + target(column) + ")" + (sai ? " USING 'sai'" : ""));
      }
    }
    return indexes;
  }

  private String target(Column column) {
    String name = Clauses.name(column);
    return switch (column.type()) {
      case CqlType.Container type when type.frozen() -> "FULL(" + name + ")";
      case CqlType.MapType _ -> dice.pick("KEYS(", "VALUES(", "ENTRIES(") + name + ")";
      default -> name;
    };
  }

  /** Its key is the table's in another order, perhaps with one more column. */
  View view() {
    List<Column> key = new ArrayList<>(table.primaryKey());
    Column extra = dice.pick(table.values());
    if (extra.type() instanceof NativeType type && type != NativeType.DURATION) {
      key.add(extra);
    }
    key = dice.shuffled(key);
    List<Column> columns = new ArrayList<>();
    for (Column column : key) {
      columns.add(
          new Column(
              column.name(),
              column.type(),
              columns.isEmpty() ? Column.Role.PARTITION_KEY : Column.Role.CLUSTERING,
              column.descending() && !columns.isEmpty(),
              Optional.empty()));
    }
    // Without the extra column, the server loses track of rows that live by a column left out.
    boolean all = !key.contains(extra) || dice.percent(50);
    for (Column column : table.values()) {
      if (!key.contains(column) && (all || dice.percent(50))) {
        columns.add(column);
      }
    }
    List<String> relations = key.stream().map(this::relation).toList();
    return new View(
        Table.of("", "v", columns, Table.Knowledge.COMPLETE),
        "CREATE MATERIALIZED VIEW v AS SELECT "
            + (all ? "*" : Clauses.names(columns))
            + " FROM t"
            + Clauses.where(relations)
            + " PRIMARY KEY ("
            + Clauses.names(key)
            + ")");
  }

  private String relation(Column column) {
    return Clauses.name(column)
        + (column.isPrimaryKey() && dice.percent(15)
            ? dice.pick(" = ", " > ", " <= ") + literals.cql(column.type())
            : " IS NOT NULL");
  }
}
