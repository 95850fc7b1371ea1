package dev.cqlvet.analysis.demo;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.schema.TableOptions;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.source.MappedText;
import java.util.ArrayList;
import java.util.List;

/** Makes the table of a demonstration: the user's own, or what the statements show of it. */
final class StageTable {
  private StageTable() {}

  /** What stands in a script for a name that is known only in part. */
  static String spelled(String name) {
    return name.replace(MappedText.HOLE, 'x');
  }

  static Table of(List<Run> cast) {
    Run subject = cast.getFirst();
    Table table = subject.table().isComplete() ? subject.table() : subject.usage().evident();
    List<Column> columns = new ArrayList<>();
    // A bare `SELECT *` shows no column at all.
    for (Column column :
        table.columns().isEmpty() ? List.of(Column.unknown("id")) : table.columns()) {
      Column.Role role = column.role() == Column.Role.UNKNOWN ? Column.Role.REGULAR : column.role();
      if (columns.isEmpty() && !column.isPrimaryKey()) {
        role = Column.Role.PARTITION_KEY;
      }
      CqlType type = column.type().isKnown() ? column.type() : needed(column, cast, table);
      columns.add(
          new Column(
              spelled(column.name()), settled(type), role, column.descending(), column.mask()));
    }
    return plain(table.withColumns(columns));
  }

  /** The table with only those options that bear on what a read returns. */
  static Table plain(Table table) {
    int ttl = table.defaultTtl().orElse(0);
    TableOptions options =
        ttl > 0
            ? TableOptions.NONE.with("default_time_to_live", Integer.toString(ttl))
            : TableOptions.NONE;
    return Table.of(
            Keyspace.UNNAMED, spelled(table.name()), table.columns(), Table.Knowledge.COMPLETE)
        .withOptions(options)
        .withIndexes(table.indexes());
  }

  /** A type under which the statements are valid, for a column that nothing gives one. */
  private static CqlType needed(Column column, List<Run> cast, Table table) {
    if (table.hasCounters() && !column.isPrimaryKey()) {
      return NativeType.COUNTER;
    }
    for (Run run : cast) {
      for (Operation change :
          run instanceof WriteRun write ? write.changes() : List.<Operation>of()) {
        if (change.column().name().equals(column.name())) {
          if (change instanceof Operation.UntypedSetElement
              || change instanceof Operation.UntypedDeleteElement) {
            return new CqlType.MapType(NativeType.INT, NativeType.TEXT, false);
          }
          if (change instanceof Operation.UntypedAdd
              || change instanceof Operation.UntypedSubtract) {
            return new CqlType.SetType(NativeType.TEXT, false);
          }
        }
      }
    }
    return NativeType.TEXT;
  }

  private static CqlType settled(CqlType type) {
    return type.isKnown() ? type.mapParts(StageTable::settled) : NativeType.TEXT;
  }
}
