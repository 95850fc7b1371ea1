package dev.cqlvet.semantics.lookup;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what names refer to, and knows when a name that is not found cannot exist. */
public final class Catalog {
  private final Dialect dialect;
  private final Scope scope;

  Catalog(Dialect dialect, Scope scope) {
    this.dialect = dialect;
    this.scope = scope;
  }

  public Schema schema() {
    return scope.schema();
  }

  /** The keyspace that a name is in: its own, or the one in use. */
  public String keyspaceOf(QualifiedName name) {
    return name.keyspace().map(Name::value).orElse(scope.keyspace());
  }

  /** Whether what the schema does not show in a keyspace is sure not to exist. */
  public boolean isExhaustive(String keyspace) {
    return !SystemTables.isSystem(keyspace)
        && (schema().isComplete()
            || schema().keyspace(keyspace).filter(Keyspace::isComplete).isPresent());
  }

  public boolean mayExist(String keyspace) {
    return !schema().isComplete()
        || Schema.isVague(keyspace)
        || SystemTables.isSystem(keyspace)
        || schema().keyspace(keyspace).isPresent()
        || schema().keyspaces().stream().anyMatch(other -> Schema.isVague(other.name()));
  }

  /** A keyspace that must exist; an empty one if it is defined elsewhere. */
  public Keyspace requireKeyspace(Name name) {
    if (!mayExist(name.value())) {
      throw Refusal.unknown(
          name,
          "there is no keyspace " + Refusal.name(name),
          schema().keyspaces().stream().map(Keyspace::name).toList());
    }
    return keyspace(name.value());
  }

  /** The keyspace of a name, which must exist. */
  public Keyspace requireKeyspace(QualifiedName name) {
    return requireKeyspace(
        name.keyspace().orElseGet(() -> new Name(scope.keyspace(), name.range())));
  }

  public Keyspace keyspace(String name) {
    return schema().keyspace(name).orElseGet(() -> Keyspace.assumed(name));
  }

  public Optional<Table> table(QualifiedName name) {
    String keyspace = keyspaceOf(name);
    if (SystemTables.isSystem(keyspace)) {
      // The server's own tables differ from version to version.
      return SystemTables.find(keyspace, name.name().value())
          .map(table -> dialect == Dialect.CASSANDRA_5 ? table : table.partial());
    }
    return schema()
        .find(keyspace, name.name().value())
        .map(table -> name.name().hasHole() ? table.partial() : table);
  }

  /** A table that must exist; an unknown one if it may be defined elsewhere. */
  public Table requireTable(QualifiedName name) {
    return table(name)
        .orElseGet(() -> {
          Keyspace keyspace = requireKeyspace(name);
          boolean system =
              SystemTables.isSystem(keyspace.name())
                  && dialect == Dialect.CASSANDRA_5
                  && !name.name().hasHole();
          if (system || (isAbsent(name) && !isAmbiguous(name))) {
            throw Refusal.unknown(
                name.name(),
                "there is no table " + Refusal.name(name.name()) + in(keyspace),
                system
                    ? SystemTables.names(keyspace.name())
                    : keyspace.tables().stream().map(Table::name).toList());
          }
          return Table.unknown(keyspace.name(), name.name().value());
        });
  }

  /** Whether a name that was not found is sure not to exist. */
  public boolean isAbsent(QualifiedName name) {
    return !name.name().hasHole() && isExhaustive(keyspaceOf(name));
  }

  /** The keyspaces that a name may mean: itself first, then any other if either name is vague. */
  public Stream<Keyspace> candidates(String keyspace) {
    Stream<Keyspace> others =
        schema().keyspaces().stream()
            .filter(other ->
                !other.name().equals(keyspace)
                    && (Schema.isVague(keyspace) || Schema.isVague(other.name())));
    return Stream.concat(schema().keyspace(keyspace).stream(), others);
  }

  public Optional<CqlType.UserType> type(String keyspace, String name) {
    return schema()
        .keyspace(keyspace)
        .flatMap(own -> own.type(name))
        .or(() -> {
          List<CqlType.UserType> named =
              candidates(keyspace).flatMap(other -> other.type(name).stream()).toList();
          return named.size() == 1 ? Optional.of(named.getFirst()) : Optional.empty();
        });
  }

  /** " in `keyspace`", for a message; nothing if it has no name. */
  public static String in(Keyspace keyspace) {
    return Schema.isVague(keyspace.name()) ? "" : " in " + Refusal.name(keyspace.name());
  }

  private boolean isAmbiguous(QualifiedName name) {
    return candidates(keyspaceOf(name))
        .anyMatch(keyspace -> keyspace.table(name.name().value()).isPresent());
  }
}
