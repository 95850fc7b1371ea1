package dev.cqlvet.semantics.lookup;

import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The tables that Cassandra 5.0 has of its own. Each is parsed when it is first asked for. */
public final class SystemTables {
  private static final Set<String> REPLICATED =
      Set.of("system_auth", "system_distributed", "system_traces");
  private static final Set<String> VIRTUAL = Set.of("system_views", "system_virtual_schema");

  private SystemTables() {}

  public static boolean isSystem(String keyspace) {
    return keyspace.equals("system")
        || keyspace.equals("system_schema")
        || isReplicated(keyspace)
        || isVirtual(keyspace);
  }

  /** Whether a system keyspace is one whose replication is the operator's to set. */
  public static boolean isReplicated(String keyspace) {
    return REPLICATED.contains(keyspace);
  }

  public static boolean isVirtual(String keyspace) {
    return VIRTUAL.contains(keyspace);
  }

  static Optional<Table> find(String keyspace, String name) {
    String prefix = keyspace + "." + Words.quote(name) + " ";
    return Definitions.LINES.stream()
        .filter(line -> line.startsWith(prefix))
        .findFirst()
        .map(line -> Definitions.PARSED.computeIfAbsent(line, SystemTables::parse));
  }

  static List<String> names(String keyspace) {
    return Definitions.LINES.stream()
        .filter(line -> line.startsWith(keyspace + "."))
        .map(line -> line.substring(keyspace.length() + 1, line.indexOf(' ')).replace("\"", ""))
        .toList();
  }

  private static Table parse(String line) {
    Definition.CreateTable definition =
        (Definition.CreateTable) ((Parsed.Valid) Cql.parse("CREATE TABLE " + line)).statement();
    String keyspace = definition.name().keyspace().orElseThrow().value();
    Types types = new Types(new Catalog(Dialect.CASSANDRA_5, Scope.of(Schema.UNKNOWN)), keyspace);
    List<Column> columns = definition.columns().stream().map(types::column).toList();
    return Table.of(
        keyspace,
        definition.name().name().value(),
        KeyLayout.arrange(columns, definition.keys().getFirst(), definition.options().order()),
        Table.Knowledge.COMPLETE);
  }

  private static final class Definitions {
    static final List<String> LINES = read();
    static final Map<String, Table> PARSED = new ConcurrentHashMap<>();

    private static List<String> read() {
      try (InputStream in =
          Objects.requireNonNull(SystemTables.class.getResourceAsStream("system-tables.txt"))) {
        return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
