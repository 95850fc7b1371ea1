package dev.cqlvet.rules.race;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Absence;
import dev.cqlvet.analysis.flow.Keys;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A SELECT finds no row, and so a plain INSERT claims that key. */
public final class CheckThenInsert extends Rule {
  public CheckThenInsert() {
    super("check-then-insert", Level.WARNING);
  }

  @Override
  public List<String> supersedes() {
    return List.of("lwt-mixed-writes");
  }

  @Override
  public void check(Program program, Findings findings) {
    Sequence sequence = new Sequence(program);
    for (WriteRun insert : program.writes()) {
      if (insert.isInsert()
          && !insert.context().guards().isEmpty()
          && !program.isConditional(insert)) {
        sequence
            .around(insert)
            .flatMap(other ->
                other instanceof QueryRun query && asksForKey(query, insert)
                    ? Absence.before(insert, query).stream()
                    : Stream.empty())
            .filter(test -> test.isMissing() && !alsoServesFoundRow(sequence, insert, test.query()))
            .findFirst()
            .ifPresent(test -> report(insert, test, findings));
      }
    }
  }

  private static boolean asksForKey(QueryRun query, WriteRun insert) {
    return Keys.sameRow(query, insert) && Keys.covers(query, insert);
  }

  private static boolean alsoServesFoundRow(Sequence sequence, WriteRun insert, QueryRun query) {
    return sequence
        .around(insert)
        .filter(other -> other.written().origin().equals(insert.written().origin()))
        .flatMap(other -> Absence.before(other, query).stream())
        .anyMatch(test -> !test.isMissing());
  }

  private static void report(WriteRun insert, Absence test, Findings findings) {
    findings
        .report(
            insert.span(),
            "two clients can both find this key of `%s` free and insert it, and the second overwrites the first"
                .formatted(insert.usage().name()))
        .label("no IF NOT EXISTS")
        .related(test.query().span(), "the key is looked up here")
        .related(test.at(), "found free here")
        .about(insert)
        .against(test.query())
        .help("insert with `IF NOT EXISTS`, and test `wasApplied()`")
        .demo(() -> demo(insert, test.query()));
  }

  private static Demo demo(WriteRun insert, QueryRun query) {
    Stage stage = Stage.of(insert, query);
    Line check = stage.line(query);
    Line a = stage.line(insert, 1).noting("client A takes the key");
    Line b = stage.line(insert, 2).noting("client B takes it too");
    List<Line> lines =
        new ArrayList<>(
            List.of(
                check.noting("client A finds no row"),
                check.noting("client B finds no row"),
                a,
                b));
    // Where both write the same values, only the answer to the second shows the difference.
    if (!a.cql().equals(b.cql())) {
      lines.add(stage.select());
    }
    return stage
        .play(lines)
        .fixing(a, a.withIf("NOT EXISTS"))
        .fixing(b, b.withIf("NOT EXISTS").noting("client B is not applied"));
  }
}
