package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.executor.script.Directive;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows a plain write losing to a conditional one that came before it. */
final class MixedDemo {
  private static final Duration CLOCK_SKEW = Duration.ofMillis(200);

  private MixedDemo() {}

  static Demo of(WriteRun plain, WriteRun guard) {
    Stage stage = Stage.of(plain, guard);
    Optional<String> overwritten = Claims.overwritten(plain, guard);
    // After the guarded write, one that stores the same constant would show no loss.
    boolean writeAlike =
        overwritten.filter(column -> Constants.agree(plain, guard, column)).isPresent();
    List<Line> lines = new ArrayList<>();
    if (!guard.isInsert()) {
      lines.add(stage.seed().withIf("NOT EXISTS"));
    }
    if (guard.isInsert() || !(guard.deletesRows() || writeAlike)) {
      lines.add(stage.line(guard).noting("client A, stamped by the server"));
    }
    Line late = stage.line(plain, 3).noting("client B, later, with a clock that is behind");
    lines.addAll(List.of(Line.of(new Directive.ClockBehind(CLOCK_SKEW)), late, stage.select()));
    Line ordered = late;
    if (plain.isInsert()) {
      String column = overwritten.orElseThrow();
      ordered = stage.update(stage.name(column) + " = " + stage.sample(column, 3));
    } else if (plain.deletesRows() && !Keys.namesOneRow(plain)) {
      ordered = stage.delete();
    }
    return stage.play(lines).fixing(late, ordered.withIf("EXISTS"));
  }
}
