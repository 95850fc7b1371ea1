package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.Optional;

/** Checks a query's use of vectors: {@code ORDER BY … ANN OF}, and indexed vectors in WHERE. */
record VectorSearch(TypedStatement.Select select, WhereClause where, QueryPlan plan) {
  private static final int MAX_NEIGHBOURS = 1000;

  void check() {
    IndexSupport support = new IndexSupport(select.table());
    Optional<Statement.Ordering> search =
        select.source().orderBy().stream().filter(item -> item.nearest().isPresent()).findFirst();
    if (search.isPresent()) {
      checkOrder(search.get(), support);
      checkRestrictions(support);
      checkSize(search.get().range());
    }
    for (Restriction restriction : where.others()) {
      Column column = restriction.firstColumn();
      boolean searched = search.isEmpty() || search.get().column().value().equals(column.name());
      if (searched && column.type() instanceof CqlType.VectorType && support.indexes(column)) {
        throw invalid(
            restriction.range(),
            "WHERE cannot test the indexed vector " + name(column),
            "search with ORDER BY " + Words.quote(column.name()) + " ANN OF […] LIMIT n");
      }
    }
  }

  private void checkOrder(Statement.Ordering search, IndexSupport support) {
    TypedStatement.Order order = select.orderBy().getFirst();
    Column column = order.column();
    if (select.orderBy().size() > 1 || search.descending()) {
      throw invalid(
          search.range(),
          "ANN OF must be the only ordering, with the nearest first",
          "remove DESC and the other items of ORDER BY");
    }
    if (column.type().isKnown()
        && !(column.type() instanceof CqlType.VectorType vector
            && vector.element() == NativeType.FLOAT)) {
      throw invalid(
          search.range(),
          "ANN OF needs a vector of floats, but " + name(column) + " is of type " + column.type(),
          "search a vector<float, n> column");
    }
    if (!support.indexes(column)) {
      throw invalid(
          search.range(), "ANN OF needs an index on " + name(column), "create one USING 'sai'");
    }
    if (order.nearest().orElseThrow() instanceof Expr.Null) {
      throw invalid(search.range(), "ANN OF cannot search for null", "give a vector");
    }
  }

  private void checkRestrictions(IndexSupport support) {
    boolean sliced = !plan.scansPartitions() && where.scattered().isEmpty();
    for (Restriction restriction : where.all()) {
      boolean answered =
          restriction.columns().stream()
              .allMatch(column ->
                  column.isPartitionKey()
                      ? !plan.filtersPartitions()
                      : support.indexes(column) || (column.isClustering() && sliced));
      if (!answered) {
        throw invalid(
            restriction.range(),
            "a search with ANN OF cannot filter by " + name(restriction.firstColumn()),
            "give the whole partition key, and index each other column of WHERE USING 'sai'");
      }
    }
  }

  private void checkSize(Range range) {
    if (select.perPartitionLimit().isPresent()
        || select.source().distinct()
        || !select.groupBy().isEmpty()
        || select.aggregates()) {
      throw invalid(
          range,
          "a search with ANN OF cannot be DISTINCT, aggregate, group, or limit each partition",
          "do that in the application");
    }
    if (select
        .limit()
        .filter(limit -> limit.wholeNumber().orElse(1L) <= MAX_NEIGHBOURS)
        .isEmpty()) {
      throw invalid(
          select.source().limit().map(Term::range).orElse(range),
          "a search with ANN OF needs a LIMIT of at most " + MAX_NEIGHBOURS,
          "say how many neighbours you want");
    }
  }
}
