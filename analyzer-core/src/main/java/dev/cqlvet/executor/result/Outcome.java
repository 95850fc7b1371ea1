package dev.cqlvet.executor.result;

import java.util.List;

/** What became of one statement. */
public sealed interface Outcome {
  /** It was accepted, and returns nothing. */
  record Done() implements Outcome {}

  /**
   * The result of a SELECT, or the {@code [applied]} row of a conditional write.
   *
   * @param columns the names, as the server gives them
   * @param rows one value for each column
   * @param unread how many more rows lie beyond the page that was read
   */
  record Rows(List<String> columns, List<List<Datum>> rows, int unread) implements Outcome {
    /** The name of the first column of a conditional write's result. */
    public static final String APPLIED = "[applied]";

    /** The name of the one column of a SELECT JSON. */
    public static final String JSON = "[json]";

    /** The values of one column, from top to bottom. */
    public List<Datum> column(String name) {
      int index = columns.indexOf(name);
      return rows.stream().map(row -> row.get(index)).toList();
    }
  }

  /** The server refuses it, and nothing changes. */
  record Rejected(String message) implements Outcome {}

  /** The server may accept it, but what happens depends on something that is not in the model. */
  record NotModelled(String feature) implements Outcome {
    public String message() {
      return "not modelled: " + feature;
    }
  }
}
