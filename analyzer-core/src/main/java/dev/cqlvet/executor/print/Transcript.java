package dev.cqlvet.executor.print;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;

/** The ways to print what a script did. */
public enum Transcript {
  /** As cqlsh would: a table for each result, and a line for each error. */
  TEXT,
  /** One JSON object on a line for each statement: {@code line}, {@code rows} and {@code error}. */
  JSON;

  /** The lines for one step, each with its line ending. */
  public String of(Step step) {
    return switch (this) {
      case TEXT -> text(step);
      case JSON -> JsonLine.of(step);
    };
  }

  private static String text(Step step) {
    return switch (step.outcome()) {
      case Outcome.Done _ -> "";
      case Outcome.Rows rows -> "\n" + CqlshTable.of(rows) + "\n" + count(rows);
      case Outcome.Rejected(String message) -> error(step, "rejected: " + message);
      case Outcome.NotModelled refusal -> error(step, refusal.message());
    };
  }

  private static String error(Step step, String message) {
    return "line " + step.line() + ": " + message + "\n";
  }

  private static String count(Outcome.Rows rows) {
    if (rows.columns().getFirst().equals(Outcome.Rows.APPLIED)) {
      return "";
    }
    String unread = rows.unread() == 0 ? "" : ", and " + rows.unread() + " on later pages";
    return "(" + rows.rows().size() + " rows" + unread + ")\n";
  }
}
