package dev.cqlvet.executor.read;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.schema.Index;
import dev.cqlvet.semantics.typed.TypedStatement;

/** The queries whose answer depends on more than the rows of a table. */
final class Limits {
  private Limits() {}

  static void check(TypedStatement.Select select) {
    if (select.table().view().isPresent()) {
      throw Refusal.notModelled("reads of a materialized view");
    }
    if (select.orderBy().stream().anyMatch(order -> order.nearest().isPresent())) {
      throw Refusal.notModelled("ORDER BY … ANN OF, which is approximate");
    }
    for (Index index : select.table().indexes()) {
      if (!matchesExactly(index) && serves(index, select)) {
        throw Refusal.notModelled("queries through SASI, a custom index or an index with options");
      }
    }
  }

  /** Such an index finds the same rows as filtering, in the same order. */
  private static boolean matchesExactly(Index index) {
    return (index.kind() == Index.Kind.LEGACY || index.kind() == Index.Kind.SAI)
        && index.options().isEmpty();
  }

  private static boolean serves(Index index, TypedStatement.Select select) {
    return select.where().stream()
        .flatMap(restriction -> restriction.columns().stream())
        .anyMatch(column ->
            index.targets().stream().anyMatch(target -> target.column().equals(column.name())));
  }
}
