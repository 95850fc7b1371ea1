package dev.cqlvet.conformance.replay;

import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.value.JsonForm;
import java.util.List;
import java.util.regex.Pattern;

/** What one statement gave, in the words of a recorded script: nothing, if it was just accepted. */
public record Answer(List<String> lines) {
  static final Answer ACCEPTED = new Answer(List.of());
  static final Answer REJECTED = new Answer(List.of("rejected"));

  /** An exception inside the server, which is neither a result nor a rejection. */
  static final Answer SERVER_FAULT = new Answer(List.of("server fault"));

  /** Rows, each as {@code SELECT JSON} gives it. */
  static Answer of(List<String> rows) {
    return new Answer(rows.isEmpty() ? List.of("no rows") : rows);
  }

  static Answer of(Outcome outcome) {
    return switch (outcome) {
      case Outcome.Done _ -> ACCEPTED;
      case Outcome.Rows rows -> of(JsonForm.rows(rows));
      case Outcome.Rejected _ -> REJECTED;
      case Outcome.NotModelled refusal -> new Answer(List.of(refusal.message()));
    };
  }

  Answer masking(Pattern unpredictable) {
    return new Answer(
        lines.stream().map(line -> unpredictable.matcher(line).replaceAll("…")).toList());
  }
}
