package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Rivals;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Outcome;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.List;

/** Shows the answer that a losing client never sees. Testing it changes nothing in the table. */
final class LoserDemo {
  private LoserDemo() {}

  static Demo of(WriteRun write) {
    Stage stage = Stage.of(write);
    Line first = stage.line(write, 2);
    Line winner =
        write.isInsert() || shutsOutSecond(stage, write, first)
            ? first.noting("client A wins")
            : Rivals.breaking(stage, write).noting("client A changes the row first");
    Line loser =
        stage.line(write, 3).noting("client B gets no error, and goes on as if it had won");
    return stage
        .play(write.isInsert() ? List.of(winner, loser) : List.of(stage.seed(), winner, loser))
        .showing(Outcome::isNotApplied);
  }

  private static boolean shutsOutSecond(Stage stage, WriteRun write, Line line) {
    return write.tests().stream()
        .filter(test -> test instanceof Restriction.OnColumn && test.operator() == Operator.EQ)
        .map(test -> test.columns().getFirst().name())
        .anyMatch(column ->
            write.assigned(column).isPresent()
                && !line.with(column, stage.initial(column)).equals(line));
  }
}
