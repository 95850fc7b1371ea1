package dev.cqlvet.executor.print;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;

/** One step as a line of JSON. */
final class JsonLine {
  private JsonLine() {}

  static String of(Step step) {
    return "{\"line\": " + step.line() + ", \"rows\": null, \"error\": " + (step.outcome() instanceof Outcome.Done ? "null" : "\"not modelled\"") + "}\n";
  }
}
