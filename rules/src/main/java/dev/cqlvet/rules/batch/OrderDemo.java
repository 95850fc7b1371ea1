package dev.cqlvet.rules.batch;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Statement;
import java.util.List;
import java.util.Optional;

/** Shows the earlier of two members of a batch winning. */
final class OrderDemo {

  private OrderDemo() {}

  static Demo of(WriteRun first, WriteRun second, Optional<String> rewritten) {
    Stage stage = Stage.of(second, first);
    Line early = stage.line(first, 3);
    Line late = stage.line(second, 2);
    List<Line> members =
        rewritten
            .filter(column -> first.assigned(column).isPresent())
            .map(column ->
                List.of(
                    early.with(column, stage.sample(column, 2)),
                    late.with(column, stage.sample(column, 1))))
            .orElse(List.of(early, late))
            .stream()
            .map(Line::withoutIf)
            .toList();
    Line batch = Line.batch(Statement.Batch.Kind.LOGGED, members);
    return stage
        .play(batch, Keys.namesOneRow(second) ? stage.select() : stage.selectAll("*"))
        .fixing(batch, members.getFirst(), members.getLast())
        .assuming(
            rewritten
                .map(_ -> "the two values are samples, of which the first is the greater")
                .stream()
                .toList());
  }
}
