package dev.cqlvet.rules.query;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.schema.Column;
import dev.cqlvet.semantics.typed.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shows a query that has more rows than its first page. */
final class PagingDemo {
  private PagingDemo() {}

  /** The rows differ in one of the key columns that the query leaves open. */
  static Demo of(QueryRun query, List<String> open) {
    Stage stage = Stage.of(query);
    String column = open.isEmpty() ? stage.table().primaryKey().getLast().name() : open.getLast();
    List<Line> lines = new ArrayList<>();
    IntStream.rangeClosed(1, 2).forEach(n -> lines.add(row(stage, query, column, n)));
    Line onePage = Line.of(new Directive.PageSize(1)).noting("a small page stands for a full one");
    boolean findsSamples =
        !query.typed().source().distinct()
            && query.typed().groupBy().isEmpty()
            && query.where().stream()
                .allMatch(test ->
                    test.value() instanceof Expr.Bound
                        || !open.contains(test.columns().getFirst().name()));
    lines.add(onePage);
    lines.add(findsSamples ? stage.line(query) : stage.selectAll("*"));
    return stage.play(lines).fixing(onePage);
  }

  /** A row that the query finds, and that looks unlike the others. */
  private static Line row(Stage stage, QueryRun query, String key, int sample) {
    Line row = stage.seed().with(key, stage.sample(key, sample));
    for (Column value : stage.table().hasCounters() ? List.<Column>of() : stage.table().values()) {
      if (query.where().stream()
          .noneMatch(test -> test.columns().getFirst().name().equals(value.name()))) {
        row = row.with(value.name(), stage.sample(value.name(), sample));
      }
    }
    return row;
  }
}
