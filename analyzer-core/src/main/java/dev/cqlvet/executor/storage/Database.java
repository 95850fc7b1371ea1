package dev.cqlvet.executor.storage;

import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.result.StoredRow;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The data of all tables. */
public final class Database {
  private record Name(String keyspace, String table) {}

  private final Map<Name, TableData> tables = new HashMap<>();

  public TableData data(Table table) {
    return tables.computeIfAbsent(name(table), _ -> new TableData());
  }

  /** Forgets the tables that are no longer in the schema. */
  public void retain(Schema schema) {
    tables
        .keySet()
        .removeIf(name ->
            schema
                .keyspace(name.keyspace())
                .flatMap(keyspace -> keyspace.table(name.table()))
                .isEmpty());
  }

  /** All that is stored, for people to look at. */
  public List<StoredRow> inspect(Schema schema, Clock clock) {
    return schema.tables().stream()
        .filter(table -> data(table).isCertain())
        .flatMap(table ->
            new Inspection(data(table).view(table, clock, Consistency.REPLICAS)).rows().stream())
        .toList();
  }

  private static Name name(Table table) {
    return new Name(table.keyspace(), table.name());
  }
}
