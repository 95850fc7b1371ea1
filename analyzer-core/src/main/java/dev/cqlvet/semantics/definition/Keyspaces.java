package dev.cqlvet.semantics.definition;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Property;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.SystemTables;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.Optional;

/** CREATE, ALTER and DROP of keyspaces. */
record Keyspaces(Context context, Change change) {
  private static final int MAX_NAME = 48;

  TypedStatement.SchemaChange create(Definition.CreateKeyspace create) {
    Name name = create.name();
    Definitions.requireFileName(name, MAX_NAME);
    change.requireOwn(name);

    requireReplication(create);
    Optional<Keyspace> existing = context.catalog().schema().keyspace(name.value());
    if (existing.filter(keyspace -> !keyspace.options().equals(TableOptions.NONE)).isEmpty()
        || name.hasHole()) {
      TableOptions options =
          new KeyspaceSettings(context).apply(TableOptions.NONE, create.properties());
      return change.to(
          existing
              .map(keyspace -> keyspace.withOptions(options))
              .orElseGet(() -> Keyspace.created(name.value(), options)));
    }
    if (!create.ifNotExists()) {
      throw Refusal.exists(name, "the keyspace");
    }
    return change.skipped(name.value());
  }

  private void requireReplication(Definition.CreateKeyspace create) {
    boolean isBare = create.properties().isEmpty();
    if (create.properties().stream().anyMatch(Keyspaces::mayReplicate)
        || (isBare && create.name().hasHole())
        || context.allows(Leniency.DEFAULT_REPLICATION)) {
      return;
    }
    throw new Refusal(
        isBare ? Verdict.Kind.SYNTAX : Verdict.Kind.INVALID,
        create.name().range(),
        "a keyspace needs the option `replication`",
        "give it WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3}; only the dialect `scylla` does without");
  }

  private static boolean mayReplicate(Property property) {
    return property.name().hasHole()
        || (property.name().value().equals("replication")
            && !Setting.of(property).entries().isEmpty());
  }

  TypedStatement.SchemaChange alter(Definition.AlterKeyspace alter) {
    Name name = alter.name();
    if (!SystemTables.isReplicated(name.value())) {
      change.requireOwn(name);
    }
    Keyspace keyspace =
        alter.ifExists()
            ? context.catalog().keyspace(name.value())
            : context.catalog().requireKeyspace(name);
    TableOptions options =
        new KeyspaceSettings(context).apply(keyspace.options(), alter.properties());
    // A keyspace that was not seen to be created keeps no options, so that its CREATE may still
    // come.
    return keyspace.options().equals(TableOptions.NONE)
        ? change.skipped(name.value())
        : change.to(keyspace.withOptions(options));
  }

  TypedStatement.SchemaChange drop(Definition.Drop drop) {
    Name name = drop.name().name();
    Definitions.requireFileName(name, MAX_NAME);
    change.requireOwn(name);
    if (!drop.ifExists()) {
      context.catalog().requireKeyspace(name);
    }
    Schema schema = context.catalog().schema();
    return schema.keyspace(name.value()).isEmpty() && drop.ifExists()
        ? change.skipped(name.value())
        : change.to(schema.without(name.value()), name.value());
  }
}
