package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.demo.CannotRun;
import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Samples;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.schema.CqlType;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Shows a write by position hitting another element, after a second client has prepended one. */
final class ShiftDemo {
  private static final int LONGEST_SAMPLE = 24;

  private ShiftDemo() {}

  static Demo of(WriteRun write, String column, long index) {
    if (index < 0 || index >= LONGEST_SAMPLE - 3) {
      throw new CannotRun("the index is beyond the sample list");
    }
    Stage stage = Stage.of(write);
    CqlType element = stage.typeOf(column).parts().getFirst();
    // An element that equals a literal of the statement would hide which one is overwritten.
    String text = write.written().text().text();
    List<String> unused =
        IntStream.range(1, LONGEST_SAMPLE)
            .mapToObj(n -> Samples.of(element, n))
            .sorted(Comparator.comparing(text::contains))
            .toList();
    List<String> elements = unused.subList(0, (int) index + 2);
    String list = stage.name(column);
    Line mine = stage.line(write, LONGEST_SAMPLE).noting("meant for " + elements.get((int) index));
    return stage
        .play(
            stage.seed().with(column, elements.toString()),
            stage
                .update(list + " = [" + unused.get(elements.size()) + "] + " + list)
                .noting("another client"),
            mine,
            stage.select(list))
        .fixing(
            mine,
            mine.withIf(list + "[" + index + "] = " + elements.get((int) index))
                .noting("not applied"));
  }
}
