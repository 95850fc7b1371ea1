package dev.cqlvet.analysis.assembly;

import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;

/**
 * The keyspaces that any sequence makes, with their options, types and functions, but no tables.
 */
final class MergedKeyspaces {
  private Schema schema = Schema.UNKNOWN;

  void add(Keyspace found) {
    Keyspace merged = schema.keyspace(found.name()).orElse(Keyspace.assumed(found.name()));
    if (!found.options().maps().isEmpty()) {
      merged = merged.withOptions(found.options());
    }
    for (CqlType.UserType type : found.types()) {
      merged = merged.with(type);
    }
    schema =
        schema.with(found.routines().isEmpty() ? merged : merged.withRoutines(found.routines()));
  }

  Schema schema() {
    return schema;
  }
}
