package dev.cqlvet.executor.read;

import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.result.Datum;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.executor.value.JsonForm;
import dev.cqlvet.executor.value.TypedValue;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one SELECT. */
public final class Query {
  private final TypedStatement.Select select;
  private final Clock clock;
  private final Evaluator terms;
  private final Scan scan;

  public Query(TypedStatement.Select select, TableView view, Clock clock) {
    this.select = select;
    this.clock = clock;
    this.terms = new Evaluator(clock);
    this.scan = new Scan(select, view, terms);
  }

  /** Whether the server sorts the whole result in memory. */
  private boolean sortsPartitions() {
    return !select.orderBy().isEmpty()
        && nearest().isEmpty()
        && select.where().stream()
            .anyMatch(
                restriction -> restriction.isIn() && restriction.firstColumn().isPartitionKey());
  }

  /** Whether the server would have to sort rows that it sends page by page, which it refuses. */
  public boolean cannotBePaged() {
    return sortsPartitions()
        && (aggregatesAll() || !select.groupBy().isEmpty() || !scan.asksForNothing());
  }

  public Outcome.Rows run() {
    Stream<List<LiveRow>> groups = groups();
    if (sortsPartitions() && !aggregatesAll()) {
      if (select.source().json()
          && select.source().selectors().isEmpty()
          && !scan.asksForNothing()) {
        throw Refusal.notModelled(
            "SELECT JSON * with IN and ORDER BY, which the server sorts wrongly");
      }
      groups =
          groups.sorted(
              Comparator.comparing(
                  List::getFirst, scan.isReversed() ? storageOrder().reversed() : storageOrder()));
    }
    Stream<List<Datum>> all = groups.map(this::project);
    // To sort, the server first computes every row, so that one beyond the limit can fail.
    List<List<Datum>> rows =
        (sortsPartitions() ? all.toList().stream() : all).limit(limit(select.limit())).toList();
    Outcome.Rows result =
        new Outcome.Rows(
            select.results().stream().map(TypedStatement.Result::name).toList(), rows, 0);
    return select.source().json() ? asJson(result) : result;
  }

  /** The rows behind each row of the result. */
  private Stream<List<LiveRow>> groups() {
    if (nearest().isPresent()) {
      return new Indexes(select.table())
              .nearest(
                  scan.partitions().flatMap(rows -> rows),
                  select.orderBy().getFirst().column(),
                  terms.required(nearest().get(), "the vector after ANN OF"))
              .stream()
              .map(List::of);
    }
    Stream<Stream<LiveRow>> partitions =
        scan.partitions().map(rows -> select.source().distinct() ? rows.limit(1) : rows);
    if (aggregatesAll()) {
      return Stream.of(partitions.flatMap(rows -> rows).toList());
    }
    long perPartition = limit(select.perPartitionLimit());
    return partitions.flatMap(rows -> group(rows).limit(perPartition));
  }

  private Optional<Expr> nearest() {
    return select.orderBy().stream().findFirst().flatMap(TypedStatement.Order::nearest);
  }

  private boolean aggregatesAll() {
    return select.groupBy().isEmpty() && select.aggregates();
  }

  private Stream<List<LiveRow>> group(Stream<LiveRow> rows) {
    if (select.groupBy().isEmpty()) {
      return rows.map(List::of);
    }
    List<List<LiveRow>> groups = new ArrayList<>();
    rows.forEach(row -> {
      if (groups.isEmpty()
          || ValueOrder.compareAll(groupKey(groups.getLast().getFirst()), groupKey(row)) != 0) {
        groups.add(new ArrayList<>());
      }
      groups.getLast().add(row);
    });
    return groups.stream();
  }

  private List<@Nullable Value> groupKey(LiveRow row) {
    return new Evaluator(clock, List.of(row)).values(select.groupBy());
  }

  private Comparator<LiveRow> storageOrder() {
    Comparator<LiveRow> order = (_, _) -> 0;
    for (TypedStatement.Order item : select.orderBy()) {
      Comparator<Value> values = ValueOrder::compare;
      order =
          order.thenComparing(
              row -> row.value(item.column()),
              Comparator.nullsFirst(item.column().descending() ? values.reversed() : values));
    }
    return order;
  }

  private long limit(Optional<Expr> clause) {
    return clause.map(limit -> terms.required(limit, "a limit").asLong()).orElse(Long.MAX_VALUE);
  }

  private List<Datum> project(List<LiveRow> group) {
    Evaluator evaluator = new Evaluator(clock, group);
    return select.results().stream()
        .<Datum>map(
            result -> new TypedValue(evaluator.value(result.value()), result.value().type()))
        .toList();
  }

  private static Outcome.Rows asJson(Outcome.Rows result) {
    List<List<Datum>> rows =
        JsonForm.rows(result).stream()
            .map(row -> List.<Datum>of(new TypedValue(Value.Atom.text(row), NativeType.TEXT)))
            .toList();
    return new Outcome.Rows(List.of(Outcome.Rows.JSON), rows, 0);
  }
}
