package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Samples;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Repeat;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shows a write that lands twice. */
final class RetryDemo {

  private RetryDemo() {}

  static Demo of(WriteRun write, Repeat repeat) {
    Stage stage = Stage.of(write);
    List<Line> lines = new ArrayList<>();
    if (stage.typeOf(repeat.column()) instanceof CqlType.ListType list) {
      String elements =
          IntStream.rangeClosed(1, 4)
              .mapToObj(n -> Samples.of(list.element(), n + 2))
              .toList()
              .toString();
      lines.add(stage.seed().with(repeat.column(), elements));
    }
    Line again = stage.line(write).noting("it is sent again");
    lines.add(stage.line(write).noting("the write lands, and its reply is lost"));
    if (stage.typeOf(repeat.column()) == NativeType.TIMESTAMP) {
      lines.add(Line.advance(2).noting("the client times out"));
    }
    lines.add(again);
    lines.add(
        stage.table().primaryKey().stream().anyMatch(key -> key.name().equals(repeat.column()))
            ? stage.selectAll("count(*)")
            : stage.select(stage.name(repeat.column())));
    return stage.play(lines).fixing(again);
  }
}
