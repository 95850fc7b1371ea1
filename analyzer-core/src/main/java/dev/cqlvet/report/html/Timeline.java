package dev.cqlvet.report.html;

import static dev.cqlvet.report.html.Html.NOTHING;
import static dev.cqlvet.report.html.Html.prose;
import static dev.cqlvet.report.html.Html.tag;
import static dev.cqlvet.report.html.Html.text;

import dev.cqlvet.analysis.result.Demonstration.Confirmed;
import dev.cqlvet.analysis.result.Outcome;
import dev.cqlvet.analysis.result.Outcome.Cell;
import dev.cqlvet.analysis.result.Outcome.Row;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.analysis.result.Trial.Step;
import dev.cqlvet.report.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A demonstration step by step, with the stored cells after each: as written beside with the fix.
 */
final class Timeline {
  private static final int MOST_ROWS = 8;

  private Timeline() {}

  static Html of(Confirmed demonstration) {
    Trial asWritten = demonstration.asWritten();
    Trial fixed = demonstration.fixed().orElse(null);
    int height = Math.max(asWritten.steps().size(), fixed == null ? 0 : fixed.steps().size());
    List<List<Html>> columns = new ArrayList<>();
    columns.add(
        column("As written", "as-written", asWritten, fixed == null ? asWritten : fixed, height));
    if (fixed != null) {
      columns.add(column("With the fix", "fixed", fixed, asWritten, height));
    }
    Stream<Html> rows =
        IntStream.rangeClosed(0, height)
            .mapToObj(i -> tag("tr").around(columns.stream().map(column -> column.get(i))));
    return tag("div", "scroll").around(tag("table", "timeline").around(rows));
  }

  /**
   * A heading and so many steps. A shorter run waits before its last, so the outcomes are level.
   */
  private static List<Html> column(
      String title, String side, Trial trial, Trial other, int height) {
    List<Html> column = new ArrayList<>(List.of(tag("th", side).text(title)));
    List<Row> before = List.of();
    List<Step> steps = trial.steps();
    for (int i = 0; i < height; i++) {
      if (i == height - 1) {
        Html last = steps.isEmpty() ? NOTHING : statement(steps.getLast(), other);
        column.add(tag("td", "step outcome " + side).around(last, outcome(trial.outcome())));
      } else if (i < steps.size() - 1) {
        Step step = steps.get(i);
        column.add(tag("td", "step").around(statement(step, other), stored(step, before)));
        before = step.stored().rows();
      } else {
        column.add(tag("td", "idle").text(""));
      }
    }
    return column;
  }

  private static Html statement(Step step, Trial other) {
    boolean shared = other.steps().stream().map(Step::cql).anyMatch(step.cql()::equals);
    return Html.all(
        tag("code", shared ? "cql" : "cql differs").text(step.cql()),
        step.note().isEmpty() ? NOTHING : tag("p", "aside").around(prose(step.note())));
  }

  private static Html stored(Step step, List<Row> before) {
    List<Row> rows = step.stored().rows();
    return rows.isEmpty() && before.isEmpty() ? NOTHING : rows(step.stored(), before);
  }

  private static Html outcome(Outcome outcome) {
    return switch (outcome) {
      case Outcome.Refused refused -> tag("p", "answer").around(prose(refused.summary()));
      case Outcome.Rows rows -> rows(rows, rows.rows());
    };
  }

  private static Html rows(Outcome.Rows rows, List<Row> before) {
    List<Row> all = rows.rows();
    if (all.isEmpty()) {
      return tag("p", "answer").text(rows.summary());
    }
    return Html.all(
        Html.all(all.stream().limit(MOST_ROWS).map(row -> row(row, before))),
        all.size() <= MOST_ROWS
            ? NOTHING
            : tag("p", "aside").text("and " + Wording.count(all.size() - MOST_ROWS, "more row")));
  }

  /** Stored rows have different cells, so each cell has its own heading. The key comes first. */
  private static Html row(Row row, List<Row> before) {
    List<Cell> earlier =
        before.stream()
            .map(Row::cells)
            .filter(cells -> cells.getFirst().equals(row.cells().getFirst()))
            .flatMap(List::stream)
            .toList();
    return tag("dl", "cells").around(row.cells().stream().map(cell -> cell(cell, earlier)));
  }

  private static Html cell(Cell cell, List<Cell> earlier) {
    boolean same =
        earlier.stream()
            .anyMatch(
                old -> old.column().equals(cell.column()) && old.value().equals(cell.value()));
    Html ttl =
        cell.ttl().isPresent() ? tag("small").text("TTL " + cell.ttl().getAsInt() + " s") : NOTHING;
    return tag("div", same ? "same" : "changed")
        .around(tag("dt").text(cell.column()), tag("dd").around(text(cell.value()), ttl));
  }
}
