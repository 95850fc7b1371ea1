package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Target;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.semantics.Verdict;
import java.util.HashSet;
import java.util.Set;

/**
 * The indexes that no table shows: those that Spring may create for an entity, and DataStax
 * Enterprise's search indexes, which answer any query by rules of their own.
 */
final class UnseenIndexes {
  private record Indexed(String table, String column) {}

  private final Set<Indexed> ofEntities = new HashSet<>();
  private final Set<String> searched = new HashSet<>();

  void note(Entity entity) {
    entity.columns().stream()
        .filter(Entity.Column::isIndexed)
        .forEach(column ->
            ofEntities.add(new Indexed(Words.stored(entity.table()), Words.stored(column.name()))));
  }

  void note(Source source) {
    if (source.syntax().orElse(null) instanceof Statement.Foreign(Extension kind, _)
        && kind == Extension.SEARCH_INDEX) {
      Amendments.targetOfUnread(source).ifPresent(table -> searched.add(table.stored()));
    }
  }

  /** Whether one of them may answer a query that was refused. */
  boolean mayAnswer(Source source, Verdict.Rejected why) {
    if (!(source.syntax().orElse(null) instanceof Statement.Select select)) {
      return false;
    }
    Name name = source.tables().getFirst().name();
    String table = name.value();
    boolean isAboutSelectors = why.range().end() < name.range().start();
    return (searched.contains(table)
            && !isAboutSelectors
            && why.kind() != Verdict.Kind.UNKNOWN_NAME)
        || (why.kind() == Verdict.Kind.NEEDS_FILTERING
            && select.where().stream()
                .anyMatch(test ->
                    test.target() instanceof Target.Cell cell
                        && ofEntities.contains(new Indexed(table, cell.column().value()))));
  }
}
