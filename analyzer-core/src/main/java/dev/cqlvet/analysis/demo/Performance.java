package dev.cqlvet.analysis.demo;

import dev.cqlvet.analysis.result.Outcome;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.print.CqlPrinter;
import dev.cqlvet.executor.Executor;
import dev.cqlvet.executor.result.Datum;
import dev.cqlvet.executor.result.Frame;
import dev.cqlvet.executor.result.Outcome.Done;
import dev.cqlvet.executor.result.Outcome.NotModelled;
import dev.cqlvet.executor.result.Outcome.Rejected;
import dev.cqlvet.executor.result.Outcome.Rows;
import dev.cqlvet.executor.result.StoredCell;
import dev.cqlvet.executor.result.StoredRow;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One script, run on the executor. */
final class Performance {
  /** The script makes a keyspace of its own, so that it can be run again in cqlsh. */
  private static final List<String> PREAMBLE =
      List.of(
          Trial.OPENING,
          "CREATE KEYSPACE cqlvet_demo WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
          "USE cqlvet_demo");

  private final List<Frame> frames;
  private final Trial trial;

  Performance(List<String> setup, List<Line> lines, Span at) {
    List<String> texts = lines.stream().map(Performance::text).toList();
    StringBuilder script = new StringBuilder();
    PREAMBLE.forEach(statement -> script.append(statement).append(";\n"));
    setup.forEach(
        statement -> script.append(statement).append(statement.endsWith(";") ? "\n" : ";\n"));
    script.append('\n');
    texts.forEach(text -> script.append(text).append('\n'));

    frames = Executor.trace(script.toString());
    int played = PREAMBLE.size() + setup.size();
    if (frames.size() != played + lines.stream().filter(line -> !line.isDirective()).count()) {
      throw new CannotRun("the text cannot stand in a script as one statement");
    }
    for (Frame frame : frames.subList(0, frames.size() - 1)) {
      if (outcomeOf(frame) instanceof Outcome.Refused refused) {
        throw new CannotRun("with sample values a step is " + refused.summary());
      }
    }
    List<Trial.Step> steps = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      played += line.isDirective() ? 0 : 1;
      // What a directive does shows only when the next statement runs.
      boolean advances = line.directive().orElse(null) instanceof Directive.Advance;
      Frame frame = frames.get(advances && onlyReads(played) ? played : played - 1);
      steps.add(
          new Trial.Step(texts.get(i), line.note(), line.location().orElse(at), stored(frame)));
    }
    trial = new Trial(steps, outcomeOf(frames.getLast()), script.toString());
  }

  Trial trial() {
    return trial;
  }

  /** Whether a conditional write was not applied. */
  boolean missedCondition() {
    return frames.stream()
        .anyMatch(frame ->
            frame.step().outcome() instanceof Rows rows
                && rows.columns().contains(Rows.APPLIED)
                && rows.column(Rows.APPLIED).getFirst().json().equals("false"));
  }

  private boolean onlyReads(int index) {
    return index < frames.size() && frames.get(index).step().cql().startsWith("SELECT");
  }

  private static String text(Line line) {
    if (line.isDirective()) {
      return line.cql();
    }
    return (Cql.parse(line.cql()) instanceof Parsed.Valid valid
            ? CqlPrinter.print(valid)
            : line.cql().strip())
        + ";";
  }

  private static Outcome outcomeOf(Frame frame) {
    return switch (frame.step().outcome()) {
      case Done _ -> new Outcome.Rows(List.of());
      case Rows rows ->
          new Outcome.Rows(rows.rows().stream().map(row -> row(rows.columns(), row)).toList());
      case Rejected(String message) -> new Outcome.Refused(message);
      case NotModelled gap -> throw new CannotRun(gap.message());
    };
  }

  private static Outcome.Row row(List<String> columns, List<Datum> values) {
    return new Outcome.Row(
        IntStream.range(0, columns.size())
            .mapToObj(i -> cell(columns.get(i), values.get(i).literal()))
            .toList());
  }

  private static Outcome.Rows stored(Frame frame) {
    return new Outcome.Rows(frame.rows().stream().map(Performance::row).toList());
  }

  private static Outcome.Row row(StoredRow row) {
    List<Outcome.Cell> cells = new ArrayList<>(List.of(cell("(key)", row.key())));
    for (StoredCell cell : row.cells()) {
      cells.add(
          switch (cell.state()) {
            case StoredCell.Permanent(String value) -> cell(cell.name(), value);
            case StoredCell.Expiring(String value, int left) ->
                new Outcome.Cell(cell.name(), value, OptionalInt.of(left));
            case StoredCell.Expired _ -> cell(cell.name(), "(expired)");
            case StoredCell.Tombstone _ -> cell(cell.name(), "(deleted)");
          });
    }
    return new Outcome.Row(cells);
  }

  private static Outcome.Cell cell(String column, String value) {
    return new Outcome.Cell(column, value, OptionalInt.empty());
  }
}
