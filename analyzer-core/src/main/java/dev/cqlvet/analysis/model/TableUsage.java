package dev.cqlvet.analysis.model;

import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All runs on one table, and what they show of it where its definition was not found. */
public final class TableUsage {
  private final String name;
  private final List<WriteRun> writes = new ArrayList<>();
  private final List<QueryRun> queries = new ArrayList<>();
  private final List<RowRead> reads = new ArrayList<>();
  // Rules that ask at the same time each work these out, and come to the same.
  private volatile @Nullable Table evident;
  private volatile @Nullable List<String> primaryKey;

  TableUsage(String name) {
    this.name = name;
  }

  /** The name for messages, with a run-time part as <code>${name}</code>. */
  public String name() {
    return name;
  }

  public List<WriteRun> writes() {
    return Collections.unmodifiableList(writes);
  }

  public List<QueryRun> queries() {
    return Collections.unmodifiableList(queries);
  }

  /**
   * The definition, filled in with the columns, types and key that the statements and their Java
   * values show. It is evidence for a warning, never for an error.
   */
  public Table evident() {
    if (evident == null) {
      evident = TableEvidence.of(writes, queries, reads);
    }
    return evident;
  }

  /** The declared or evident type of a column. */
  public CqlType typeOf(String column) {
    return evident().column(column).map(Column::type).orElse(CqlType.Unknown.TYPE);
  }

  /** The declared key columns, or else those of the fullest WHERE clause; perhaps none. */
  public List<String> primaryKey() {
    if (primaryKey == null) {
      primaryKey = evident().primaryKey().stream().map(Column::name).toList();
    }
    return primaryKey;
  }

  /** The declared partition key; empty if the statements alone would have to tell it. */
  public Optional<List<String>> partitionKey() {
    return evident().hasKnownKey()
        ? Optional.of(evident().partitionKey().stream().map(Column::name).toList())
        : Optional.empty();
  }

  void add(RowRead read) {
    reads.add(read);
  }

  void add(Run run) {
    switch (run) {
      case WriteRun write -> writes.add(write);
      case QueryRun query -> queries.add(query);
    }
  }
}
