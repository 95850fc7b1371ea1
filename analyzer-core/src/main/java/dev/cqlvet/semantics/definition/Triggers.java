package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** CREATE and DROP of triggers. Whether a trigger's class is installed cannot be known. */
record Triggers(Change change) {
  TypedStatement.SchemaChange create(Definition.CreateTrigger create) {
    Table table = change.table(create.table());
    if (table.view().isPresent()) {
      throw invalid(
          create.table().range(),
          "a materialized view cannot have a trigger",
          "put it on the view's table");
    }
    if (!table.triggers().contains(create.name().value())) {
      return change.to(
          table.withTriggers(
              Stream.concat(table.triggers().stream(), Stream.of(create.name().value())).toList()));
    }
    if (!create.ifNotExists() && !create.name().hasHole()) {
      throw Refusal.exists(create.name(), "the trigger");
    }
    return change.skipped(table.keyspace());
  }

  TypedStatement.SchemaChange drop(Definition.DropTrigger drop) {
    Optional<Table> table = change.table(drop.table(), drop.ifExists());
    List<String> triggers = new ArrayList<>(table.map(Table::triggers).orElse(List.of()));
    if (triggers.remove(drop.name().value())) {
      return change.to(table.orElseThrow().withTriggers(triggers));
    }
    if (!drop.ifExists() && table.orElseThrow().isComplete() && !drop.name().hasHole()) {
      throw Refusal.unknown(drop.name(), "there is no trigger " + name(drop.name()), triggers);
    }
    return change.skipped(change.catalog().keyspaceOf(drop.table()));
  }
}
