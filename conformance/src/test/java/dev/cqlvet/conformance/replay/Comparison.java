package dev.cqlvet.conformance.replay;

import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.executor.Executor;
import dev.cqlvet.executor.result.Step;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The answers of the executor and of the server to one script. At so many undecided steps, the
 * server's answer stands for both.
 */
public record Comparison(
    List<Step> steps, List<Answer> model, List<Answer> server, long undecided) {
  private static final Pattern MAKES_VALUES =
      Pattern.compile("(?i)\\b(now|uuid|current_?\\w+)\\(\\)");
  private static final String MADE_VALUE =
      "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d{4}-\\d\\d-\\d\\d( [\\d:.]+Z)?";
  private static final String REAL_TIMESTAMP = "\\b[12]\\d{15}\\b";

  /** Replays the script in a keyspace of its own. */
  public static Comparison of(Server server, String script) {
    try (Keyspace keyspace = server.createKeyspace()) {
      return of(keyspace, script);
    }
  }

  public static Comparison of(Keyspace keyspace, String script) {
    List<Step> steps = Executor.run(script);
    List<Answer> real = masked(steps, Replay.answers(keyspace, steps));
    List<Answer> given =
        masked(steps, steps.stream().map(step -> Answer.of(step.outcome())).toList());
    Set<Integer> undecided = new Accidents(script, steps, given, real).steps();
    List<Answer> model =
        IntStream.range(0, steps.size())
            .mapToObj(i -> (undecided.contains(i) ? real : given).get(i))
            .toList();
    return new Comparison(steps, model, real, undecided.size());
  }

  /** Hides what only the server's real clock or its random numbers decide. */
  private static List<Answer> masked(List<Step> steps, List<Answer> answers) {
    StringJoiner unpredictable = new StringJoiner("|");
    if (steps.stream().anyMatch(step -> MAKES_VALUES.matcher(step.cql()).find())) {
      unpredictable.add(MADE_VALUE);
    }
    if (Timestamps.areReal(steps)) {
      unpredictable.add(REAL_TIMESTAMP);
    }
    Pattern pattern = Pattern.compile(unpredictable.toString());
    return unpredictable.length() == 0
        ? answers
        : answers.stream().map(answer -> answer.masking(pattern)).toList();
  }

  public boolean agrees() {
    return model.equals(server);
  }

  /** The index of the first step to which the answers differ, or the number of steps. */
  public int firstDifference() {
    return IntStream.range(0, steps.size())
        .filter(i -> !model.get(i).equals(server.get(i)))
        .findFirst()
        .orElse(steps.size());
  }

  /** The script with the server's answers, as it is kept in {@code testdata/scripts}. */
  public String recorded() {
    return script(server);
  }

  /** The script with the executor's answers. */
  public String modelled() {
    return script(model);
  }

  private String script(List<Answer> answers) {
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < steps.size(); i++) {
      steps
          .get(i)
          .directives()
          .forEach(directive -> script.append(directive.comment()).append('\n'));
      script.append(steps.get(i).cql()).append(";\n");
      answers
          .get(i)
          .lines()
          .forEach(line -> script.append(Recording.ANSWER).append(line).append('\n'));
    }
    return script.toString();
  }
}
