package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The restrictions of one statement, sorted by the part of the table that they are on. */
final class WhereClause {
  private final Table table;
  private final List<Restriction> all;
  private final List<Restriction> tokens = new ArrayList<>();
  private final List<Restriction> partition = new ArrayList<>();
  private final List<Restriction> clustering = new ArrayList<>();
  private final List<Restriction> others = new ArrayList<>();

  WhereClause(Table table, List<Restriction> all) {
    this.table = table;
    this.all = all;
    for (Restriction restriction : all) {
      if (restriction instanceof Restriction.OnToken) {
        tokens.add(restriction);
      } else if (!restriction.columns().isEmpty()) {
        switch (restriction.firstColumn().role()) {
          case PARTITION_KEY -> partition.add(restriction);
          case CLUSTERING -> clustering.add(restriction);
          case STATIC, REGULAR -> others.add(restriction);
          case UNKNOWN -> {}
        }
      }
    }
    if (clustering.size() > 1) {
      clustering.sort(
          Comparator.comparingInt(
              restriction -> table.columns().indexOf(restriction.firstColumn())));
    }
  }

  List<Restriction> all() {
    return all;
  }

  List<Restriction> tokens() {
    return tokens;
  }

  List<Restriction> partition() {
    return partition;
  }

  /** Those on clustering columns, in the order of the key. */
  List<Restriction> clustering() {
    return clustering;
  }

  /** Those on static and regular columns. */
  List<Restriction> others() {
    return others;
  }

  /** Whether a hole may stand for more restrictions than these. */
  boolean isOpen() {
    for (Restriction restriction : all) {
      if (restriction.value().source() instanceof Term.Hole
          || restriction.columns().stream()
              .anyMatch(column -> column.role() == Column.Role.UNKNOWN)) {
        return true;
      }
    }
    return !table.isComplete();
  }

  /** Those of some columns that nothing but a token restricts. */
  List<Column> missing(List<Column> wanted) {
    List<Column> missing = new ArrayList<>(wanted);
    for (Restriction restriction : all) {
      if (!(restriction instanceof Restriction.OnToken)) {
        missing.removeAll(restriction.columns());
      }
    }
    return missing;
  }

  /** Whether a column can have only one value. */
  boolean fixes(Column column) {
    return all.stream()
        .anyMatch(restriction ->
            !(restriction instanceof Restriction.OnToken)
                && restriction.isEquality()
                && restriction.columns().contains(column));
  }

  /** Whether the restrictions list whole clustering keys. */
  boolean namesRows() {
    return missing(table.clustering()).isEmpty()
        && clustering.stream().allMatch(Restriction::enumerates);
  }

  /** The restrictions on clustering columns that do not narrow one run of rows. */
  List<Restriction> scattered() {
    List<Restriction> scattered = new ArrayList<>();
    int next = table.partitionKey().size();
    for (Restriction restriction : clustering) {
      if (restriction.looksInside()
          || restriction.operator() == Operator.LIKE
          || table.columns().indexOf(restriction.firstColumn()) != next) {
        scattered.add(restriction);
      } else if (restriction.enumerates()) {
        next += restriction.columns().size();
      }
    }
    return scattered;
  }

  /** Why one of the scattered restrictions is so. */
  String whyScattered(Restriction restriction) {
    Column column = restriction.firstColumn();
    List<Column> before = table.clustering().subList(0, table.clustering().indexOf(column));
    List<Column> missing = missing(before);
    if (!missing.isEmpty()) {
      return name(column)
          + " is restricted, but "
          + name(missing.getFirst())
          + ", which comes before it in the key, is not";
    }
    return restriction.looksInside() || before.isEmpty()
        ? restriction.operator().symbol()
            + " does not narrow the clustering column "
            + name(column)
            + " to a range"
        : name(column) + " is restricted, but a clustering column before it is given a range";
  }
}
