package dev.cqlvet.executor.write;

import dev.cqlvet.executor.function.Functions;
import dev.cqlvet.executor.read.Evaluator;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.Cell;
import dev.cqlvet.executor.storage.Cells;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.Row;
import dev.cqlvet.executor.value.Decoding;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.executor.value.ValueOrder;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Applies the operations of one statement to one row. */
final class RowEdit {
  private final Row row = new Row();
  private final Table table;
  private final Stamp stamp;
  private final Evaluator terms;
  private final Supplier<Optional<LiveRow>> stored;

  /** The stored row is asked for only by the operations that read before they write. */
  RowEdit(Table table, Stamp stamp, Evaluator terms, Supplier<Optional<LiveRow>> stored) {
    this.table = table;
    this.stamp = stamp;
    this.terms = terms;
    this.stored = stored;
  }

  /** What the operations so far write. */
  Row row() {
    return row;
  }

  void apply(Operation operation) {
    Column column = operation.column();
    Value value = operation.operand().map(terms::value).orElse(null);
    switch (operation) {
      case Operation.Assign _ -> assign(column, value);
      case Operation.Increment it when column.type() == NativeType.COUNTER ->
          count(column, amount(it.value()));
      case Operation.Increment it -> addToStored(column, it.value());
      case Operation.Decrement it -> count(column, negated(amount(it.value())));
      case Operation.Append _, Operation.AddAll _ -> addAll(column, value);
      case Operation.Prepend _ ->
          elements(value)
              .reversed()
              .forEach(element -> put(column, Cells.path(-terms.clock().next()), element));
      case Operation.RemoveAll _ -> removeAll(column, elements(value));
      case Operation.SetAtIndex it -> put(column, pathAt(column, it.index()), value);
      case Operation.DeleteAtIndex it -> put(column, pathAt(column, it.index()), null);
      case Operation.Put it -> put(column, terms.key(it.key(), column.type()), value);
      case Operation.DeleteKey it -> put(column, terms.key(it.key(), column.type()), null);
      case Operation.SetField it -> put(column, pathOf(column, it.field()), value);
      case Operation.DeleteField it -> put(column, pathOf(column, it.field()), null);
      case Operation.DeleteColumn _ when column.type().isMultiCell() ->
          row.column(column.name()).delete(stamp.timestamp());
      case Operation.DeleteColumn _ -> put(column, Cells.WHOLE, null);
      case Operation.UntypedAdd _,
          Operation.UntypedSubtract _,
          Operation.UntypedSetElement _,
          Operation.UntypedDeleteElement _ ->
          throw Refusal.notModelled("a column of unknown type");
    }
  }

  private void put(Column column, Value path, @Nullable Value value) {
    Value content = value == null ? null : Decoding.reread(value, cellType(column.type(), path));
    if (content != null) {
      Storable.checkIndexed(table, column, path, content);
    }
    row.column(column.name()).put(path, stamp.cell(content));
  }

  private static CqlType cellType(CqlType column, Value path) {
    if (!column.isMultiCell()) {
      return column;
    }
    return column instanceof CqlType.UserType
        ? column.parts().get((int) path.asLong())
        : column.parts().getLast();
  }

  /** The old elements are deleted a microsecond earlier, or the new ones would go with them. */
  private void assign(Column column, @Nullable Value value) {
    if (column.type().isMultiCell()) {
      row.column(column.name()).delete(stamp.timestamp() - 1);
      addAll(column, value);
    } else {
      put(column, Cells.WHOLE, value);
    }
  }

  private void addAll(Column column, @Nullable Value value) {
    List<@Nullable Value> elements = elements(value);
    switch (value) {
      case Value.Entries(var map) -> map.forEach((key, element) -> put(column, key, element));
      case Value.Fields fields ->
          IntStream.range(0, elements.size())
              .filter(i -> fields.get(i) != null)
              .forEach(i -> put(column, Cells.path(i), fields.get(i)));
      case null, default ->
          elements.forEach(element ->
              put(
                  column,
                  column.type() instanceof CqlType.SetType
                      ? element
                      : Cells.path(terms.clock().next()),
                  element));
    }
  }

  private void removeAll(Column column, List<Value> unwanted) {
    if (!(column.type() instanceof CqlType.ListType)) {
      unwanted.forEach(key -> put(column, key, null));
      return;
    }
    current(column)
        .forEach((path, cell) -> {
          if (unwanted.stream()
              .anyMatch(value -> ValueOrder.compareBytes(value, cell.content()) == 0)) {
            put(column, path, null);
          }
        });
  }

  private Value pathAt(Column column, Expr position) {
    long index = terms.required(position, "an index").asLong();
    List<Value> paths = List.copyOf(current(column).keySet());
    if (index < 0 || index >= paths.size()) {
      throw Refusal.rejected(
          "the list `"
              + column.name()
              + "` has no index "
              + index
              + ": "
              + (paths.isEmpty() ? "it is null" : "its last is " + (paths.size() - 1)));
    }
    return paths.get((int) index);
  }

  /** The stored cells, with what this statement has done to them so far. */
  private NavigableMap<Value, Cell> current(Column column) {
    Cells cells = new Cells();
    stored.get().ifPresent(found -> found.cells(column).forEach(cells::put));
    cells.merge(row.column(column.name()), Cell.NEVER);
    return cells.live(stamp.second(), Cell.NEVER);
  }

  /** Only a conditional write may add to a number or a text. It leaves a null as it is. */
  private void addToStored(Column column, Expr addend) {
    Cell cell = current(column).get(Cells.WHOLE);
    if (cell != null) {
      put(
          column,
          Cells.WHOLE,
          Functions.operate(
              '+',
              (Value.Atom) cell.content(),
              (Value.Atom) terms.required(addend, "what is added"),
              (NativeType) column.type()));
    }
  }

  private void count(Column column, long amount) {
    put(column, Cells.WHOLE, Value.Atom.whole(NativeType.COUNTER, amount));
  }

  private long amount(Expr expr) {
    return terms.required(expr, "the change of a counter").asLong();
  }

  private static long negated(long amount) {
    if (amount == Long.MIN_VALUE) {
      throw Refusal.rejected(amount + " is too large to be subtracted from a counter");
    }
    return -amount;
  }

  private static Value pathOf(Column column, String field) {
    return Cells.path(((CqlType.UserType) column.type()).indexOf(field));
  }

  private static List<Value> elements(@Nullable Value collection) {
    return collection == null ? List.of() : collection.elements();
  }
}
