package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How the server would find the rows of a query on a table that is fully known. */
final class QueryPlan {
  private static final String KEY_OR_FILTERING = ", or add ALLOW FILTERING if the data is small";

  private final Table table;
  private final WhereClause where;
  private final IndexSupport support;
  private final List<Restriction> scattered;
  private final boolean filtersPartitions;
  private final boolean searches;
  private final boolean hasIndex;
  private final boolean usesIndex;

  /** What an index or a filter has to answer. */
  private final List<Restriction> filtered = new ArrayList<>();

  QueryPlan(TypedStatement.Select select, WhereClause where) {
    this.table = select.table();
    this.where = where;
    this.support = new IndexSupport(table);
    this.scattered = where.scattered();
    this.filtersPartitions =
        !where.partition().isEmpty()
            && (!where.missing(table.partitionKey()).isEmpty()
                || !where.partition().stream().allMatch(Restriction::enumerates));
    this.searches = select.orderBy().stream().anyMatch(order -> order.nearest().isPresent());
    this.hasIndex =
        searches
            || support.servesAny(where.partition())
            || support.servesAny(where.clustering())
            || support.servesAny(where.others());
    boolean forKey =
        (hasIndex
                && (filtersPartitions
                    || !scattered.isEmpty()
                    || (where.partition().isEmpty() && where.tokens().isEmpty())))
            || (scansPartitions() && support.servesAny(where.clustering()));
    this.usesIndex = forKey || (hasIndex && (searches || !where.others().isEmpty()));
    if (filtersPartitions) {
      filtered.addAll(where.partition());
    }
    if (forKey || !scattered.isEmpty()) {
      filtered.addAll(where.clustering());
    }
    filtered.addAll(where.others());
  }

  /** Whether it reads a range of partitions, not those with given keys. */
  boolean scansPartitions() {
    return where.partition().isEmpty() || filtersPartitions;
  }

  boolean filtersPartitions() {
    return filtersPartitions;
  }

  boolean usesIndex() {
    return usesIndex;
  }

  /** Refuses what the server cannot do even by filtering. */
  void checkPossible() {
    for (Restriction restriction : where.all()) {
      if (restriction.operator() == Operator.LIKE) {
        checkLike(restriction);
      }
      if (usesIndex
          && restriction.isIn()
          && where.partition().contains(restriction)
          && (where.tokens().isEmpty() || !filtersPartitions)) {
        throw invalid(
            restriction.range(),
            "a query that uses an index cannot have IN on the partition key",
            "run one query for each partition");
      }
      if (restriction instanceof Restriction.OnTuple
          && filtered.contains(restriction)
          && isLeftToFilter(restriction)
          && (restriction.operator().isSlice()
              || (restriction.isIn() && restriction.columns().size() > 1))) {
        throw invalid(
            restriction.range(),
            "the server cannot filter by `"
                + restriction.operator().symbol()
                + "` on a tuple of columns",
            "restrict the clustering columns before it with `=`, or test each column by itself");
      }
    }
  }

  /** Once an index answers one clustering column, those after it no longer narrow a run of rows. */
  private boolean isLeftToFilter(Restriction restriction) {
    List<Restriction> clustering = where.clustering();
    return scattered.contains(restriction)
        || support.servesAny(clustering.subList(0, clustering.indexOf(restriction) + 1));
  }

  private void checkLike(Restriction like) {
    Column column = like.firstColumn();
    if (!support.serves(like)) {
      throw invalid(
          like.range(),
          "LIKE needs a SASI index on " + name(column),
          "for a prefix of a clustering column, use a range: c >= 'ab' AND c < 'ac'");
    }
    if (like.value() instanceof Expr.Constant(Scalar.Text(String pattern), _, _)) {
      if (List.of("", "%", "%%").contains(pattern)) {
        throw invalid(
            like.value().source().range(),
            "this pattern has nothing to search for",
            "remove the restriction");
      }
      if (!support.matches(column, pattern)) {
        throw invalid(
            like.value().source().range(),
            "the index on " + name(column) + " cannot search for this pattern",
            "a `%` at the start needs the mode CONTAINS, in which an index of words takes one at the end only with one at the start");
      }
    }
  }

  /** Refuses a query that would need ALLOW FILTERING. */
  void checkUnfiltered() {
    boolean indexed =
        searches ? support.attachedServe(filtered) : hasIndex && support.servesAll(filtered);
    if (filtered.isEmpty()
        ? searches || !scansPartitions() || where.clustering().isEmpty()
        : indexed) {
      return;
    }
    if (filtered.isEmpty()) {
      Restriction first = where.clustering().getFirst();
      throw filtering(
          first,
          name(first.firstColumn()) + " is restricted without the partition key",
          "restrict " + Refusal.columns(table.partitionKey()) + " too");
    }
    Restriction cause =
        Stream.concat(scattered.stream(), filtered.stream())
            .filter(restriction -> !support.serves(restriction))
            .findFirst()
            .orElseThrow(() ->
                filtering(
                    filtered.getLast(),
                    "no one index answers all of these restrictions",
                    "use storage-attached indexes, which work together"));
    Column column = cause.firstColumn();
    List<Column> missing = where.missing(table.partitionKey());
    if (column.isPartitionKey()) {
      throw missing.isEmpty()
          ? filtering(
              cause,
              "partitions are not kept in the order of " + name(column),
              "give the partition key with `=` or IN, or compare token(…)")
          : filtering(
              cause,
              "the partition key is given without " + Refusal.columns(missing),
              "restrict all of the partition key");
    }
    if (scattered.contains(cause)) {
      throw filtering(
          cause,
          where.whyScattered(cause),
          "restrict clustering columns from the left, with a range only on the last");
    }
    throw support.indexes(column)
        ? filtering(
            cause,
            "the index on " + name(column) + " does not answer `" + cause.operator().symbol() + "`",
            "create an index that does")
        : filtering(
            cause,
            name(column)
                + (column.isClustering()
                    ? " has no index"
                    : " is neither in the primary key nor indexed"),
            "query by the key, create an index on it");
  }

  private static Refusal filtering(Restriction cause, String reason, String remedy) {
    return new Refusal(
        Verdict.Kind.NEEDS_FILTERING,
        cause.range(),
        "this query needs filtering: " + reason,
        remedy + KEY_OR_FILTERING);
  }
}
