package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Catalog;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.SystemTables;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.Optional;
import java.util.function.Supplier;

/** What one definition comes to; it makes the typed statement. */
record Change(Catalog catalog, Definition source) {
  TypedStatement.SchemaChange to(Schema schema, String keyspace) {
    return new TypedStatement.SchemaChange(
        schema, TypedStatement.Effect.APPLIED, keyspace, Optional.empty(), source);
  }

  TypedStatement.SchemaChange to(Keyspace keyspace) {
    return to(catalog.schema().with(keyspace), keyspace.name());
  }

  /** A change that is about one table of the keyspace. */
  TypedStatement.SchemaChange to(Keyspace keyspace, String table) {
    return new TypedStatement.SchemaChange(
        catalog.schema().with(keyspace),
        TypedStatement.Effect.APPLIED,
        keyspace.name(),
        Optional.of(table),
        source);
  }

  TypedStatement.SchemaChange to(Table table) {
    return to(catalog.keyspace(table.keyspace()).with(table), table.name());
  }

  TypedStatement.SchemaChange skipped(String keyspace) {
    return new TypedStatement.SchemaChange(
        catalog.schema(), TypedStatement.Effect.SKIPPED, keyspace, Optional.empty(), source);
  }

  /** IF NOT EXISTS found what it defines; the test tells whether that is defined alike. */
  TypedStatement.SchemaChange found(
      String keyspace, Optional<String> table, Supplier<Boolean> alike) {
    TypedStatement.Effect effect;
    try {
      effect =
          alike.get() ? TypedStatement.Effect.SKIPPED : TypedStatement.Effect.SKIPPED_DIFFERENT;
    } catch (Refusal _) {
      // The server does not look into a definition that it skips.
      effect = TypedStatement.Effect.SKIPPED_DIFFERENT;
    }
    return new TypedStatement.SchemaChange(catalog.schema(), effect, keyspace, table, source);
  }

  /** The keyspace in which something is created or changed. */
  Keyspace home(QualifiedName name) {
    requireOwn(name);
    return catalog.requireKeyspace(name);
  }

  void requireOwn(QualifiedName name) {
    requireOwn(new Name(catalog.keyspaceOf(name), name.range()));
  }

  void requireOwn(Name keyspace) {
    if (SystemTables.isSystem(keyspace.value())) {
      throw invalid(
          keyspace.range(),
          name(keyspace) + " is the server's own keyspace, and cannot be changed",
          "use a keyspace of your own");
    }
  }

  /** The table that is changed, which must exist. */
  Table table(QualifiedName name) {
    requireOwn(name);
    return catalog.requireTable(name);
  }

  /** The same for a statement that may say IF EXISTS; none if that finds it missing, or may. */
  Optional<Table> table(QualifiedName name, boolean ifExists) {
    requireOwn(name);
    return ifExists ? catalog.table(name) : Optional.of(catalog.requireTable(name));
  }
}
