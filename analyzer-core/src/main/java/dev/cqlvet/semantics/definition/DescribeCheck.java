package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Catalog;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.lookup.SystemTables;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that what DESCRIBE names exists. */
public record DescribeCheck(Catalog catalog) {
  /** The words that stand where a name would, and ask for a list. */
  private static final List<String> LISTS =
      List.of(
          "aggregates", "cluster", "columnfamilies", "functions", "keyspaces", "tables", "types");

  public TypedStatement check(Statement.Describe describe) {
    describe.subject().ifPresent(subject -> check(describe.kind(), subject));
    return new TypedStatement.Other(describe);
  }

  private void check(Optional<Definition.Kind> kind, QualifiedName subject) {
    Name name = subject.name();
    if (kind.equals(Optional.of(Definition.Kind.KEYSPACE))) {
      catalog.requireKeyspace(name);
      return;
    }
    if (kind.isEmpty()
        && subject.keyspace().isEmpty()
        && (LISTS.contains(name.value()) || catalog.mayExist(name.value()))) {
      return;
    }
    Keyspace keyspace = catalog.requireKeyspace(subject);
    if (kind.equals(Optional.of(Definition.Kind.TABLE)) && SystemTables.isSystem(keyspace.name())) {
      catalog.requireTable(subject);
    }
    List<String> known =
        kind.map(given -> names(keyspace, given))
            .orElseGet(() ->
                Stream.concat(
                    names(keyspace, Definition.Kind.TABLE), names(keyspace, Definition.Kind.INDEX)))
            .toList();
    if (!known.contains(name.value())
        && catalog.isAbsent(subject)
        && !Schema.isVague(keyspace.name())) {
      throw Refusal.unknown(
          name,
          "there is no "
              + kind.map(given -> given.name().toLowerCase(Locale.ROOT) + " ").orElse("")
              + name(name)
              + Catalog.in(keyspace),
          known);
    }
  }

  private static Stream<String> names(Keyspace keyspace, Definition.Kind kind) {
    Stream<Table> tables = keyspace.tables().stream();
    return switch (kind) {
      case TABLE, KEYSPACE, TRIGGER -> tables.map(Table::name);
      case VIEW -> tables.filter(table -> table.view().isPresent()).map(Table::name);
      case INDEX -> tables.flatMap(table -> table.indexes().stream()).map(Index::name);
      case TYPE -> keyspace.types().stream().map(CqlType.UserType::name);
      case FUNCTION, AGGREGATE ->
          keyspace.routines().stream()
              .filter(routine -> routine.isAggregate() == (kind == Definition.Kind.AGGREGATE))
              .map(Routine::name);
    };
  }
}
