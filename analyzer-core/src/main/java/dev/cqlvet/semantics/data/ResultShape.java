package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Checks DISTINCT, GROUP BY and ORDER BY against the order in which rows are kept. */
record ResultShape(
    Context context, TypedStatement.Select select, WhereClause where, QueryPlan plan) {
  void check() {
    List<Expr.ColumnValue> selected =
        select.results().stream().flatMap(result -> columnsOf(result.value())).toList();
    if (!where.clustering().isEmpty()
        && !context.allows(Leniency.FREE_QUERIES)
        && selected.stream().anyMatch(value -> value.column().isStatic())
        && selected.stream().allMatch(value -> isPerPartition(value.column()))) {
      throw invalid(
          where.clustering().getFirst().range(),
          "a query of static columns alone cannot restrict a clustering column",
          "remove this restriction, or select a column of the row too");
    }
    if (select.source().distinct()) {
      checkDistinct(selected);
    }
    if (!select.groupBy().isEmpty()) {
      checkGroups();
    }
    if (!select.orderBy().isEmpty() && select.orderBy().getFirst().nearest().isEmpty()) {
      checkOrder();
    }
  }

  private void checkDistinct(List<Expr.ColumnValue> selected) {
    Table table = select.table();
    for (Restriction restriction : where.all()) {
      if (!restriction.columns().stream().allMatch(this::isPerPartition)) {
        throw invalid(
            restriction.range(),
            "DISTINCT can only restrict the partition key and static columns",
            "remove DISTINCT, or this restriction");
      }
    }
    for (Expr.ColumnValue value : selected) {
      if (!isPerPartition(value.column())) {
        throw invalid(
            value.source().range(),
            "DISTINCT cannot select " + name(value.column()) + ", which differs from row to row",
            "select only the partition key and static columns");
      }
    }
    // To sort the rows of several partitions, the server selects the columns that it sorts by.
    if (!select.orderBy().isEmpty()
        && where.partition().stream().anyMatch(Restriction::isIn)
        && !where.isOpen()
        && !context.allows(Leniency.OLD_FORMS)) {
      throw invalid(
          select.source().orderBy().getFirst().range(),
          "DISTINCT cannot go with ORDER BY and IN on the partition key",
          "remove ORDER BY: each partition gives one row");
    }
    List<Column> missing = new ArrayList<>(table.partitionKey());
    missing.removeAll(selected.stream().map(Expr.ColumnValue::column).toList());
    if (plan.scansPartitions() && !missing.isEmpty()) {
      throw invalid(
          select.results().getFirst().value().source().range(),
          "DISTINCT must select the whole partition key",
          "select " + Refusal.columns(missing) + " too");
    }
  }

  private void checkGroups() {
    List<Column> key = select.table().primaryKey();
    int next = 0;
    for (int i = 0; i < select.groupBy().size(); i++) {
      Expr group = select.groupBy().get(i);
      Range range = group.source().range();
      Column column = grouped(group);
      if (!(group instanceof Expr.ColumnValue)
          && select.groupBy().get(Math.min(i + 1, select.groupBy().size() - 1))
              instanceof Expr.ColumnValue) {
        throw invalid(
            range,
            "only the last item of GROUP BY can be a function",
            "group by the column itself here");
      }
      if (column.isClustering() && select.source().distinct()) {
        throw invalid(range, "DISTINCT cannot group by a clustering column", "remove DISTINCT");
      }
      next =
          after(column, key, next)
              .orElseThrow(() ->
                  invalid(
                      range,
                      "GROUP BY must follow the primary key from its start",
                      "that is "
                          + Refusal.columns(key)
                          + "; only a column that WHERE fixes with `=` can be left out"));
    }
    if (next < select.table().partitionKey().size()) {
      throw invalid(
          select.groupBy().getLast().source().range(),
          "GROUP BY cannot stop inside the partition key",
          "group by " + Refusal.columns(select.table().partitionKey()));
    }
  }

  private static Column grouped(Expr group) {
    if (group instanceof Expr.ColumnValue value) {
      return value.column();
    }
    List<Column> columns = columnsOf(group).map(Expr.ColumnValue::column).distinct().toList();
    if (!keepsOrder(group) || columns.size() != 1 || !columns.getFirst().isClustering()) {
      throw invalid(
          group.source().range(),
          "GROUP BY takes key columns, and last a clustering column rounded to a time or date",
          "write it like GROUP BY id, floor(time, 1h)");
    }
    return columns.getFirst();
  }

  private static boolean keepsOrder(Expr expr) {
    if (!(expr instanceof Expr.Call call) || columnsOf(call).findAny().isEmpty()) {
      return expr instanceof Expr.ColumnValue;
    }
    return (List.of("floor", "to_date", "to_timestamp", "to_unix_timestamp")
                .contains(call.function())
            || MappedText.hasHole(call.function()))
        && keepsOrder(call.arguments().getFirst())
        && call.arguments().stream().skip(1).flatMap(Expr::flatten).noneMatch(ResultShape::varies);
  }

  /** The functions without arguments give the time, or a new UUID. */
  private static boolean varies(Expr part) {
    return part instanceof Expr.ColumnValue
        || (part instanceof Expr.Call call
            && call.source() instanceof Term.Call
            && call.arguments().isEmpty());
  }

  private void checkOrder() {
    List<Statement.Ordering> written = select.source().orderBy();
    if (plan.usesIndex() || plan.scansPartitions()) {
      throw invalid(
          written.getFirst().range(),
          plan.usesIndex()
              ? "a query that uses an index cannot have ORDER BY"
              : "ORDER BY needs the partition key",
          "restrict "
              + Refusal.columns(select.table().partitionKey())
              + " with `=` or IN and use no index, or sort in the application");
    }
    // Of a column that is given twice, the server keeps the first place and the last direction.
    Map<Column, Statement.Ordering> items = new LinkedHashMap<>();
    for (int i = 0; i < written.size(); i++) {
      items.put(select.orderBy().get(i).column(), written.get(i));
    }
    List<Column> key = select.table().clustering();
    Set<Boolean> reversals = new HashSet<>();
    int next = 0;
    for (Map.Entry<Column, Statement.Ordering> item : items.entrySet()) {
      Range range = item.getValue().range();
      next =
          after(item.getKey(), key, next)
              .orElseThrow(() ->
                  invalid(
                      range,
                      "ORDER BY must follow the clustering columns from the first",
                      key.isEmpty()
                          ? name(select.table()) + " has none: sort in the application"
                          : "those are "
                              + Refusal.columns(key)
                              + "; only one that WHERE fixes with `=` can be left out"));
      reversals.add(item.getValue().descending() != item.getKey().descending());
      if (reversals.size() > 1) {
        throw invalid(
            range,
            "ORDER BY must keep the table's clustering order, or reverse all of it",
            "turn this direction round");
      }
    }
  }

  /** The place in the key after a column, if it is next but for columns that WHERE fixes. */
  private OptionalInt after(Column column, List<Column> key, int next) {
    int place = key.indexOf(column);
    return place >= next && key.subList(next, place).stream().allMatch(where::fixes)
        ? OptionalInt.of(place + 1)
        : OptionalInt.empty();
  }

  private boolean isPerPartition(Column column) {
    Table table = select.table();
    return column.isPartitionKey()
        || column.isStatic()
        || (table.options().compactStorage() && table.clustering().isEmpty());
  }

  private static Stream<Expr.ColumnValue> columnsOf(Expr expr) {
    return expr.flatten()
        .filter(Expr.ColumnValue.class::isInstance)
        .map(Expr.ColumnValue.class::cast);
  }
}
