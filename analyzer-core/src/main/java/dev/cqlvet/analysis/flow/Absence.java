package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.source.Span;
import java.util.List;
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
    return run.context().guards().stream().flatMap(guard -> of(program, guard)).toList();
  }

  private static Stream<Absence> of(Program program, Guard guard) {
    if (guard.condition() instanceof Value.Result result
        && result.aspect() == Value.Result.Aspect.EXISTS) {
      return Cell.queriesBehind(program, result).stream()
          .map(query -> new Absence(query, !guard.holds(), guard.at()));
    }
    if (Guards.comparedWithNull(guard).orElse(null) instanceof Value.Result row) {
      return Cell.queriesBehind(program, row).stream()
          .map(query -> new Absence(query, guard.holds(), guard.at()));
    }
    return guard.condition().parts().stream().flatMap(side -> counted(program, guard, side));
  }

  private static Stream<Absence> counted(Program program, Guard guard, Value side) {
    boolean notNone = Guards.ruleOut(List.of(guard), side, 0);
    boolean notOne = Guards.ruleOut(List.of(guard), side, 1);
    return notNone == notOne
        ? Stream.empty()
        : countedBy(program, Conversions.strip(side))
            .map(query -> new Absence(query, notOne, guard.at()));
  }

  private static Stream<QueryRun> countedBy(Program program, Value count) {
    return switch (count) {
      case Value.Column cell ->
          Cell.queriesBehind(program, cell.row()).stream().filter(Absence::counts);
      case Value.Result number ->
          Cell.queriesBehind(program, number).stream().filter(Absence::counts);
      case Value.Computed size when size.operator().equals("size") ->
          Cell.queriesBehind(program, size.operands().getFirst()).stream();
      default -> Stream.empty();
    };
  }

  private static boolean counts(QueryRun query) {
    return query.typed().results().stream()
        .anyMatch(result ->
            result.value() instanceof Expr.Call call && call.function().startsWith("count"));
  }
}
