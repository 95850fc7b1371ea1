package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Runs;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.source.project.Project;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides which statements are on one table. Tables of one name are told apart by the module that
 * defines them, and by keyspace where the statements name several.
 */
final class TableIdentities implements Runs.Tables {
  private record Use(TableName name, String path) {}

  private final Catalog catalog;
  private final Project project;
  private final Map<String, Set<String>> keyspaces = new HashMap<>();
  private final Map<Use, String> modules = new HashMap<>();

  TableIdentities(List<Written> statements, Catalog catalog, Project project) {
    this.catalog = catalog;
    this.project = project;
    for (Written statement : statements) {
      for (TableName name : TableName.in(statement.source(), statement.scope().keyspace())) {
        if (!Schema.isVague(name.keyspace())) {
          keyspaces.computeIfAbsent(name.key(), _ -> new HashSet<>()).add(name.keyspace());
        }
      }
    }
  }

  @Override
  public Runs.TableId identify(Written statement, QualifiedName written, Table table) {
    TableName name = TableName.of(written, statement.source(), statement.scope().keyspace());
    String module =
        modules.computeIfAbsent(new Use(name, statement.origin().file().path()), this::moduleOf);
    String keyspace =
        keyspaces.getOrDefault(name.key(), Set.of()).size() > 1 ? table.keyspace() : "";
    return new Runs.TableId(name.shown(), String.join("\n", name.owner(), module, keyspace));
  }

  private String moduleOf(Use use) {
    return catalog.find(use.name, use.path).stream()
        .findFirst()
        .map(found -> project.module(found.path()))
        .orElse("");
  }
}
