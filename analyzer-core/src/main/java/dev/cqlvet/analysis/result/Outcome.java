package dev.cqlvet.analysis.result;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalInt;

/** The executor's answer to a statement. */
public sealed interface Outcome {
  /** The answer on one line, such as {@code id=1 name='a'} or {@code (no rows)}. */
  String summary();

  /** Whether it is the answer to a write whose condition did not hold. */
  default boolean isNotApplied() {
    return summary().startsWith("[applied]=false");
  }

  /** The rows that came back; none for a plain write. */
  record Rows(List<Row> rows) implements Outcome {
    public Rows {
      rows = List.copyOf(rows);
    }

    @Override
    public String summary() {
      return rows.isEmpty() ? "(no rows)" : rows.stream().map(Row::summary).collect(joining(" | "));
    }
  }

  /** The statement was refused. */
  record Refused(String message) implements Outcome {
    @Override
    public String summary() {
      return "refused: " + message;
    }
  }

  /** One row, with its cells in the order of the selection. */
  record Row(List<Cell> cells) {
    public Row {
      cells = List.copyOf(cells);
    }

    public String summary() {
      return cells.stream().map(cell -> cell.column() + "=" + cell.value()).collect(joining("  "));
    }
  }

  /**
   * One value of a row.
   *
   * @param column the heading
   * @param value a CQL literal, or {@code null} in words
   * @param ttl the seconds that it has left, if it expires and the row is a step's stored one
   */
  record Cell(String column, String value, OptionalInt ttl) {}
}
