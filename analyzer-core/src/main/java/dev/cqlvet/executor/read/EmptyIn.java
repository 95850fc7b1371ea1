package dev.cqlvet.executor.read;

import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.ArrayList;
import java.util.List;

/** What the server does not look at, once {@code IN ()} has ruled out every row. */
public final class EmptyIn {
  private final List<Column> key;

  /** The first column of each {@code IN ()}. */
  private final List<Column> emptied = new ArrayList<>();

  public EmptyIn(Table table, List<Restriction> where) {
    this.key = table.primaryKey();
    for (Restriction test : where) {
      if (test.listsNothing()
          && isOnKey(test)
          && (test.firstColumn().isClustering() || listsPartitions(table, where))) {
        emptied.add(test.firstColumn());
      }
    }
  }

  /** It builds a partition key or a clustering key from the left, and stops at an empty list. */
  public boolean endsKeyBefore(Restriction test) {
    return emptied.stream()
        .anyMatch(column -> precedes(column, test) && column.role() == test.firstColumn().role());
  }

  /** Unlike a write, a query with no partitions does not turn to their rows. */
  boolean endsQueryBefore(Restriction test) {
    return emptied.stream().anyMatch(column -> precedes(column, test));
  }

  private boolean precedes(Column column, Restriction test) {
    return isOnKey(test) && key.indexOf(column) < key.indexOf(test.firstColumn());
  }

  /** Else the tests of the partition key are filters, which are all looked at. */
  private static boolean listsPartitions(Table table, List<Restriction> where) {
    return where.stream()
        .filter(test -> isOnKey(test) && test.enumerates())
        .map(Restriction::firstColumn)
        .toList()
        .containsAll(table.partitionKey());
  }

  private static boolean isOnKey(Restriction test) {
    return (test instanceof Restriction.OnColumn || test instanceof Restriction.OnTuple)
        && test.firstColumn().isPrimaryKey();
  }
}
