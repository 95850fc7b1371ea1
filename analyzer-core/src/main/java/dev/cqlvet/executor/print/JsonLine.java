package dev.cqlvet.executor.print;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.value.JsonForm;

/**
 * One step as a line of JSON. Its rows are null if the statement returns none, as a write does. An
 * error is always the server's: what the model cannot answer is named apart.
 */
final class JsonLine {
  private static final String NOTHING = "\"rows\": null, \"error\": null";

  private JsonLine() {}

  static String of(Step step) {
    String rest =
        switch (step.outcome()) {
          case Outcome.Done _ -> NOTHING;
          case Outcome.Rows rows ->
              "\"rows\": [" + String.join(", ", JsonForm.rows(rows)) + "], \"error\": null";
          case Outcome.Rejected(String message) ->
              "\"rows\": null, \"error\": " + JsonForm.quote(message);
          case Outcome.NotModelled(String feature) ->
              NOTHING + ", \"notModelled\": " + JsonForm.quote(feature);
        };
    return "{\"line\": " + step.line() + ", " + rest + "}\n";
  }
}
