package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A test on a run's path of whether a query found a row.
 *
 * @param query what was asked
 * @param isMissing whether the path is the one on which there was none
 * @param at the test
 */
public record Absence(QueryRun query, boolean isMissing, Span at) {
  /** The tests of this kind that lead to a run. */
  public static List<Absence> before(Program program, Run run) {
    List<Absence> tests = new ArrayList<>();
    for (Guard guard : run.context().guards()) {
      for (Value.Result answer : answersIn(guard.condition())) {
        for (QueryRun query : Cell.queriesBehind(program, answer)) {
          Optional<Boolean> ifMissing = new Supposition(query, answer, 0).truth(guard.condition());
          Optional<Boolean> ifFound = new Supposition(query, answer, 1).truth(guard.condition());
          if (ifMissing.isPresent() && ifFound.isPresent() && !ifMissing.equals(ifFound)) {
            tests.add(new Absence(query, ifMissing.get() == guard.holds(), guard.at()));
          }
        }
      }
    }
    return tests;
  }

  private static List<Value.Result> answersIn(Value condition) {
    Stream<Value> tests =
        Choice.alternativesOf(condition).stream()
            .flatMap(each -> each.guards().stream())
            .map(Guard::condition);
    return Stream.concat(Stream.of(condition), tests)
        .flatMap(value -> value.sources(Value.Result.class).stream())
        .distinct()
        .toList();
  }
}
