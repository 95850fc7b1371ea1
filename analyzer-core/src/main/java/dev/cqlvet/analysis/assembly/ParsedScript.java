package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.source.SourceFile;
import java.util.List;
import java.util.Optional;

/** The statements of one CQL file, apart from those that take a migration back. */
record ParsedScript(
    SourceFile file,
    Optional<Migration> migration,
    List<Source> forward,
    List<Source> backward,
    boolean includesOthers) {

  /** Whether it drops a keyspace, and creates and writes nothing. */
  boolean tearsDown() {
    List<Statement> statements =
        forward.stream().flatMap(source -> source.syntax().stream()).toList();
    return statements.stream()
            .allMatch(each ->
                each instanceof Definition.Drop
                    || each instanceof Statement.Use
                    || each instanceof Statement.Truncate)
        && statements.stream()
            .anyMatch(each ->
                each instanceof Definition.Drop drop && drop.kind() == Definition.Kind.KEYSPACE);
  }

  /** The keyspace that its first definition creates, or the table if that cannot be done twice. */
  Optional<String> opening() {
    return forward.stream()
        .flatMap(source -> source.syntax().stream())
        .filter(Definition.class::isInstance)
        .findFirst()
        .map(first ->
            switch (first) {
              case Definition.CreateKeyspace keyspace -> keyspace.name().value();
              case Definition.CreateTable table when !table.ifNotExists() ->
                  table.name().keyspace().map(Name::value).orElse("")
                      + "."
                      + table.name().name().value();
              default -> null;
            });
  }
}
