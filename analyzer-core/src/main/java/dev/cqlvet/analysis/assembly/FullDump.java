package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The output of {@code DESCRIBE FULL SCHEMA}, which also shows the server's own keyspaces. */
final class FullDump {
  private FullDump() {}

  /**
   * A script's statements, less those keyspaces and what stands under them if it is such a dump.
   */
  static List<Source> withoutServersOwn(List<Source> statements) {
    if (statements.stream().noneMatch(FullDump::createsLocalKeyspace)) {
      return statements;
    }
    List<Source> kept = new ArrayList<>();
    boolean isServers = false;
    for (Source statement : statements) {
      isServers =
          keyspaceCreatedBy(statement)
              .map(name -> name.matches("system|(system|dse)_.*"))
              .orElse(isServers);
      if (!isServers) {
        kept.add(statement);
      }
    }
    return kept;
  }

  private static boolean createsLocalKeyspace(Source statement) {
    return keyspaceCreatedBy(statement).filter(name -> name.equals("system")).isPresent()
        && statement.text().text().contains("LocalStrategy");
  }

  private static Optional<String> keyspaceCreatedBy(Source statement) {
    return statement.syntax().orElse(null) instanceof Definition.CreateKeyspace create
        ? Optional.of(create.name().value())
        : Optional.empty();
  }
}
