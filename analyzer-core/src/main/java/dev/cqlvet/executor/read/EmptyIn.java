package dev.cqlvet.executor.read;

import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.List;
import java.util.stream.Stream;

/** What the server does not look at, once {@code IN ()} has ruled out every row. */
public record EmptyIn(Table table, List<Restriction> where) {

  /** It builds a partition key or a clustering key from the left, and stops at an empty list. */
  public boolean endsKeyBefore(Restriction test) {
    return emptyBefore(test).anyMatch(column -> column.role() == test.firstColumn().role());
  }

  /** Unlike a write, a query with no partitions does not turn to their rows. */
  boolean endsQueryBefore(Restriction test) {
    return emptyBefore(test).findAny().isPresent();
  }

  private Stream<Column> emptyBefore(Restriction test) {
    List<Column> key = table.primaryKey();
    return where.stream()
        .filter(other -> other.listsNothing() && isOnKey(other) && isOnKey(test))
        .map(Restriction::firstColumn)
        .filter(column -> column.isClustering() || listsPartitions())
        .filter(column -> key.indexOf(column) < key.indexOf(test.firstColumn()));
  }

  /** Else the tests of the partition key are filters, which are all looked at. */
  private boolean listsPartitions() {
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
