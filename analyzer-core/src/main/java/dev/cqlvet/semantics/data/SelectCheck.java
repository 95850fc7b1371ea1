package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.SystemTables;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Selectors;
import dev.cqlvet.semantics.value.Values;
import java.util.List;

/** Checks and types a SELECT. */
public final class SelectCheck {
  private final Context context;
  private final Statement.Select source;
  private final Table table;
  private final Values values;

  public SelectCheck(Context context, Statement.Select source) {
    this.context = context;
    this.source = source;
    this.table = context.table(source.table());
    this.values = new Values(context, table);
  }

  public TypedStatement.Select check() {
    Selectors selectors = new Selectors(context, table, values);
    TypedStatement.Select select =
        new TypedStatement.Select(
            table,
            source.selectors().isEmpty()
                ? wildcard()
                : source.selectors().stream().map(selectors::result).toList(),
            new Relations(context, table, values).restrictions(source.where()),
            source.groupBy().stream().map(selectors::select).toList(),
            source.orderBy().stream().map(this::order).toList(),
            source.perPartitionLimit().map(limit -> limit(limit, "[per_partition_limit]")),
            source.limit().map(limit -> limit(limit, "[limit]")),
            source);
    WhereClause where = new WhereRules(context, table, select.where()).check();
    if (select.perPartitionLimit().isPresent()
        && (source.distinct() || (select.groupBy().isEmpty() && select.aggregates()))
        && !context.allows(Leniency.OLD_FORMS)) {
      throw invalid(
          source.perPartitionLimit().orElseThrow().range(),
          "PER PARTITION LIMIT cannot go with "
              + (source.distinct() ? "DISTINCT" : "an aggregate of all rows"),
          "remove it");
    }
    if (context.knowsAll(table) && isPlannable(select)) {
      plan(select, where);
    }
    return select;
  }

  /** Other servers, and other people's indexes, answer queries by rules of their own. */
  private boolean isPlannable(TypedStatement.Select select) {
    if (context.allows(Leniency.FREE_QUERIES)) {
      return table.indexes().isEmpty()
          && select.where().stream()
              .allMatch(
                  restriction -> restriction.enumerates() || restriction.operator().isSlice());
    }
    return table.indexes().stream().noneMatch(index -> index.kind() == Index.Kind.CUSTOM);
  }

  private void plan(TypedStatement.Select select, WhereClause where) {
    QueryPlan plan = new QueryPlan(select, where);
    new VectorSearch(select, where, plan).check();
    plan.checkPossible();
    new ResultShape(context, select, where, plan).check();
    if (source.allowFiltering().isEmpty() && !SystemTables.isVirtual(table.keyspace())) {
      plan.checkUnfiltered();
    }
  }

  private List<TypedStatement.Result> wildcard() {

    Range range = source.table().range();
    return table.wildcard().stream()
        .map(column ->
            new TypedStatement.Result(
                column.name(),
                new Expr.ColumnValue(
                    column,
                    column.type(),
                    new Term.ColumnRef(new Name(column.name(), range), range))))
        .toList();
  }

  private TypedStatement.Order order(Statement.Ordering ordering) {
    Column column = context.column(table, ordering.column());
    return new TypedStatement.Order(
        column,
        ordering.descending(),
        ordering.nearest().map(vector -> values.bind(vector, Receiver.of(column))));
  }

  private Expr limit(Term term, String label) {
    Expr limit = values.bind(term, new Receiver(label, NativeType.INT));
    if (limit.wholeNumber().filter(count -> count <= 0).isPresent()) {
      throw invalid(
          term.range(), "a limit must be at least 1", "leave the clause out to get all rows");
    }
    return limit;
  }
}
