package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.QualifiedName;
import dev.cqlvet.semantics.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which sequences add columns to a table, and which take something from it. A sequence is given by
 * its number; Java's statements are in none.
 */
final class Reshapings {
  private record Addition(String table, String column) {}

  private final Map<Addition, Set<Optional<Integer>>> adders = new HashMap<>();
  private final Map<String, Set<Optional<Integer>>> narrowers = new HashMap<>();

  void note(Source source, Optional<Integer> sequence) {
    switch (source.syntax().orElse(null)) {
      case Definition.AlterTable(QualifiedName table, _, Alteration.Add add, _) -> {
        for (ColumnDefinition column : add.columns()) {
          Addition addition =
              new Addition(table.name().value(), column.name().value().toLowerCase(Locale.ROOT));
          adders.computeIfAbsent(addition, _ -> new HashSet<>()).add(sequence);
        }
      }
      case Definition.AlterTable(QualifiedName table, _, Alteration change, _)
          when !(change instanceof Alteration.Configure) ->
          narrow(table, sequence);
      // Other scripts drop a table only to start afresh.
      case Definition.Drop drop
          when drop.kind() == Definition.Kind.TABLE && source.home() == Written.Home.MIGRATION ->
          narrow(drop.name(), sequence);
      case null, default -> {}
    }
  }

  private void narrow(QualifiedName table, Optional<Integer> sequence) {
    narrowers.computeIfAbsent(table.name().value(), _ -> new HashSet<>()).add(sequence);
  }

  /** Whether the column that a statement lacks is added by another sequence than its own. */
  boolean addsElsewhere(Source source, Verdict.Rejected why, Optional<Integer> sequence) {
    return Missing.of(source, why).stream()
        .flatMap(missing ->
            source.tables().stream()
                .map(table -> new Addition(table.name().value(), missing.name())))
        .flatMap(addition -> adders.getOrDefault(addition, Set.of()).stream())
        .anyMatch(adder -> !adder.equals(sequence));
  }

  /** If nothing does, what was ever valid on the table still is. */
  boolean narrows(TableName table) {
    return narrowers.containsKey(table.stored());
  }

  boolean narrows(TableName table, int sequence) {
    return narrowers.getOrDefault(table.stored(), Set.of()).contains(Optional.of(sequence));
  }
}
