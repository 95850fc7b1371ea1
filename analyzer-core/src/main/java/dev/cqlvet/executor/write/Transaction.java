package dev.cqlvet.executor.write;

import dev.cqlvet.executor.read.Criterion;
import dev.cqlvet.executor.result.Datum;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.Place;
import dev.cqlvet.executor.storage.Slice;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.executor.value.TypedValue;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Condition;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A conditional statement or batch. It reads its partition once, and only the rows and columns that
 * it needs; its conditions, its operations on lists and its answer all see just that.
 */
final class Transaction implements Edit.Source {
  private final List<Edit> edits;
  private final Table table;
  private final PartitionKey key;
  private final LiveRow statics;
  private final List<LiveRow> rows;

  Transaction(List<Edit> edits, Function<Table, TableView> views) {
    this.edits = edits;
    this.table = edits.getFirst().write().table();
    List<PartitionKey> keys =
        edits.stream().flatMap(edit -> edit.partitions().stream()).distinct().toList();
    if (keys.size() != 1) {
      throw Refusal.rejected("a batch with a condition must stay within one partition");
    }
    this.key = keys.getFirst();
    requireOneKindOfConditionPerRow();
    TableView view =
        views.apply(table.withColumns(table.columns().stream().filter(this::isRead).toList()));
    this.statics = view.statics(key);
    this.rows = read(view);
  }

  /** The validator sees this only where the keys are constants. */
  private void requireOneKindOfConditionPerRow() {
    Map<Place, Condition> byRow = new TreeMap<>(Place.order(table));
    for (Edit edit : edits) {
      if (testsRow(edit)) {
        Condition own = edit.write().condition().orElseThrow();
        if (byRow.computeIfAbsent(Place.at(edit.rows().getFirst()), _ -> own).getClass()
            != own.getClass()) {
          throw Refusal.rejected("one row has conditions of two kinds in this batch");
        }
      }
    }
  }

  private boolean isRead(Column column) {
    if (column.isStatic()) {
      return edits.stream()
              .anyMatch(edit -> edit.write().condition().isPresent() && edit.writesStatics())
          || testedColumns().anyMatch(column::equals);
    }
    return column.isPrimaryKey() || edits.stream().anyMatch(Edit::writesRows);
  }

  /** With conditions on static columns alone, the first row shows whether the partition exists. */
  private List<LiveRow> read(TableView view) {
    NavigableSet<Place> tested = new TreeSet<>(Place.order(table));
    edits.stream()
        .filter(Transaction::testsRow)
        .forEach(edit -> tested.add(Place.at(edit.rows().getFirst())));
    return tested.isEmpty()
        ? view.rows(key, Slice.ALL).limit(1).toList()
        : tested.stream().flatMap(place -> view.row(key, place.prefix()).stream()).toList();
  }

  private static boolean testsRow(Edit edit) {
    return edit.write()
        .condition()
        .filter(condition ->
            condition instanceof Condition.Tests
                ? tests(edit).anyMatch(test -> !test.firstColumn().isStatic())
                : edit.writesRows())
        .isPresent();
  }

  @Override
  public Optional<LiveRow> statics() {
    return Optional.of(statics).filter(row -> !row.cells().isEmpty());
  }

  @Override
  public Optional<LiveRow> row(List<Value> clustering) {
    return rows.stream()
        .filter(row -> ValueOrder.compareAll(row.clustering(), clustering) == 0)
        .findFirst();
  }

  /**
   * The answer if the writes are not applied. The server stops at the first test that fails, and
   * may or may not have met a faulty one.
   */
  Optional<Outcome> failure(TypedStatement statement) {
    boolean failed = false;
    Optional<Refusal> fault = Optional.empty();
    for (BooleanSupplier check : edits.stream().flatMap(this::checks).toList()) {
      try {
        failed |= !check.getAsBoolean();
      } catch (Refusal refusal) {
        fault = fault.or(() -> Optional.of(refusal));
      }
    }
    if (fault.isPresent() && !failed) {
      throw fault.get();
    }
    if (fault.filter(refusal -> refusal.outcome() instanceof Outcome.Rejected).isPresent()) {
      return Optional.of(
          new Outcome.NotModelled(
              "a faulty condition beside one that fails, of which the server may test either first"));
    }
    return failed ? Optional.of(refusal(statement)) : Optional.empty();
  }

  private Stream<BooleanSupplier> checks(Edit edit) {
    Optional<LiveRow> row = testsRow(edit) ? row(edit.rows().getFirst()) : statics();
    return edit.write().condition().stream()
        .flatMap(condition ->
            switch (condition) {
              case Condition.Exists _ -> Stream.<BooleanSupplier>of(row::isPresent);
              case Condition.NotExists _ -> Stream.<BooleanSupplier>of(row::isEmpty);
              case Condition.Tests _ ->
                  tests(edit)
                      .<BooleanSupplier>map(test ->
                          () ->
                              Criterion.of(test, edit.terms())
                                  .test(row.orElse(statics), ConditionOrder.of(test)));
            });
  }

  /** So that a row can be deleted and written anew, the tombstones are a microsecond earlier. */
  Mutation mutation(long timestamp) {
    Mutation mutation = new Mutation(table, key);
    edits.stream()
        .filter(edit -> !edit.namesNothing())
        .forEach(edit -> edit.addTo(mutation.update(), this));
    mutation.update().backdateDeletions(timestamp - 1);
    return mutation;
  }

  /** The answer when a condition fails: what was read, for the client to see why. */
  private Outcome.Rows refusal(TypedStatement statement) {
    List<LiveRow> found = rows.isEmpty() ? statics().stream().toList() : rows;
    if (edits.stream()
        .flatMap(edit -> edit.write().condition().stream())
        .anyMatch(condition -> !(condition instanceof Condition.Tests))) {
      return notApplied(table.wildcard(), found);
    }
    Stream<Column> keyColumns =
        statement instanceof TypedStatement.Batch ? table.primaryKey().stream() : Stream.empty();
    return notApplied(Stream.concat(keyColumns, testedColumns()).distinct().toList(), found);
  }

  /** The answer when all conditions hold. */
  static Outcome.Rows applied() {
    return alone(new TypedValue(Value.Atom.bool(true), NativeType.BOOLEAN));
  }

  private static Outcome.Rows alone(Datum verdict) {
    return new Outcome.Rows(List.of(Outcome.Rows.APPLIED), List.of(List.of(verdict)), 0);
  }

  private static Outcome.Rows notApplied(List<Column> columns, List<LiveRow> found) {
    Datum verdict = new TypedValue(Value.Atom.bool(false), NativeType.BOOLEAN);
    if (found.isEmpty()) {
      return alone(verdict);
    }
    return new Outcome.Rows(
        Stream.concat(Stream.of(Outcome.Rows.APPLIED), columns.stream().map(Column::name)).toList(),
        found.stream()
            .map(row ->
                Stream.concat(
                        Stream.of(verdict),
                        columns.stream()
                            .map(column -> new TypedValue(row.value(column), column.type())))
                    .toList())
            .toList(),
        0);
  }

  /** For each statement, its regular columns and then its static ones. */
  private Stream<Column> testedColumns() {
    return edits.stream()
        .flatMap(edit ->
            tests(edit)
                .map(Restriction::firstColumn)
                .sorted(Comparator.comparing(Column::isStatic)));
  }

  private static Stream<Restriction> tests(Edit edit) {
    return edit.write().tests().stream();
  }
}
