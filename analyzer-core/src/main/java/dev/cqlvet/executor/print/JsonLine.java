package dev.cqlvet.executor.print;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.value.JsonForm;

/** One step as a line of JSON. Its rows are null if the statement returns none, as a write does. */
final class JsonLine {
  private JsonLine() {}

  static String of(Step step) {
    String rest =
        switch (step.outcome()) {
          case Outcome.Done _ -> "\"rows\": null, \"error\": null";
          case Outcome.Rows rows ->
              "\"rows\": [" + String.join(", ", JsonForm.rows(rows)) + "], \"error\": null";
          case Outcome.Rejected(String message) -> error(message);
          case Outcome.NotModelled refusal -> error(refusal.message());
        };
    return "{\"line\": " + step.line() + ", " + rest + "}\n";
  }

  private static String error(String message) {
    return "\"rows\": null, \"error\": " + JsonForm.quote(message);
  }
}
