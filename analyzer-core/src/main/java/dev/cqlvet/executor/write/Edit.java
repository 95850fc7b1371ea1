package dev.cqlvet.executor.write;

import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.executor.read.Criterion;
import dev.cqlvet.executor.read.EmptyIn;
import dev.cqlvet.executor.read.Evaluator;
import dev.cqlvet.executor.read.KeySelection;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.Partition;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.Row;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One INSERT, UPDATE or DELETE, with its keys evaluated. */
record Edit(TypedStatement.Write write, KeySelection keys, long timestamp, Evaluator terms) {
  /** Where the operations on lists find what a partition holds. */
  interface Source {
    Optional<LiveRow> statics();

    Optional<LiveRow> row(List<Value> clustering);
  }

  static Edit of(TypedStatement.Write write, long timestamp, Evaluator terms) {
    if (!write.table().triggers().isEmpty()) {
      throw Refusal.notModelled("triggers");
    }
    EmptyIn emptyIn = new EmptyIn(write.table(), write.key());
    List<Criterion> key = Criterion.where(write.key(), emptyIn::endsKeyBefore, terms);
    return new Edit(write, new KeySelection(write.table(), key), timestamp, terms);
  }

  List<PartitionKey> partitions() {
    return keys.partitions().orElseThrow();
  }

  /** The rows that it names in each partition: none, if it names only the partition or a range. */
  List<List<Value>> rows() {
    return keys.rows().orElse(List.of());
  }

  /** To the server, INSERT JSON writes even the columns that it leaves unset. */
  boolean writesStatics() {
    return write.source() instanceof Modification.InsertJson
        || write.operations().stream().anyMatch(operation -> operation.column().isStatic());
  }

  boolean writesRows() {
    return write.table().clustering().isEmpty() || keys.restrictsClustering();
  }

  /** Whether its clustering key rules out every row, as {@code IN ()} does. */
  boolean namesNothing() {
    return keys.slices().isEmpty();
  }

  /** Adds what it writes in one partition to the update of that partition. */
  void addTo(Partition update, Source source) {
    write
        .fault()
        .ifPresent(fault -> {
          throw Refusal.rejected(fault.message());
        });
    Stamp stamp = Stamp.of(write, timestamp, terms);
    rows().forEach(Storable::checkClustering);
    if (write.deletesRows()) {
      delete(update);
      return;
    }
    for (List<Value> clustering : rows()) {

      Row row = edit(Column.Role.REGULAR, stamp, () -> source.row(clustering));
      if (write.kind() == TypedStatement.Write.Kind.INSERT) {
        row.mark(stamp.cell(Row.MARKER));
      }
      update.row(clustering).merge(row);
    }
    // The static cells are written once for each row that is named, which shows in a list or
    // counter.
    int times = writesRows() ? rows().size() : 1;
    for (int i = 0; i < times; i++) {
      update.statics().merge(edit(Column.Role.STATIC, stamp, source::statics));
    }
  }

  private Row edit(Column.Role role, Stamp stamp, Supplier<Optional<LiveRow>> stored) {
    RowEdit edit = new RowEdit(write.table(), stamp, terms, stored);
    for (Operation operation : write.operations()) {
      if (operation.column().role() == role) {
        edit.apply(operation);
      }
    }
    return edit.row();
  }

  private void delete(Partition update) {
    if (!keys.restrictsClustering()) {
      update.delete(timestamp);
    } else if (keys.rows().isEmpty()) {
      keys.slices().forEach(slice -> update.delete(slice, timestamp));
    } else {
      Row deleted = new Row();
      deleted.delete(timestamp);
      rows().forEach(clustering -> update.row(clustering).merge(deleted));
    }
  }
}
