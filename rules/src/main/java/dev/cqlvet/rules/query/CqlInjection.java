package dev.cqlvet.rules.query;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A string from outside is joined into a value position of a statement that is run. */
public final class CqlInjection extends Rule {
  private static final String QUOTED = "rock 'n' roll";

  public CqlInjection() {
    super("cql-injection", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Taint taint = new Taint(program.java());
    Map<Span, Draft> byStatement = new HashMap<>();
    for (Run run :
        Stream.concat(program.queries().stream(), program.writes().stream())
            .filter(CqlInjection::isExposed)
            .toList()) {
      for (Terms.Term term : Terms.of(run)) {
        for (Text.Hole hole : Terms.holesIn(run, term.value())) {
          if (taint.reaches(run, hole)) {
            byStatement
                .computeIfAbsent(
                    run.written().origin(), _ -> report(run, term.column(), hole, findings))
                .related(hole.at(), "so does this");
          }
        }
      }
    }
  }

  /** The values of the server's own tables are the names of keyspaces, tables and columns. */
  private static boolean isExposed(Run run) {
    String keyspace = run.table().keyspace();
    return run.isSent() && !keyspace.equals("system") && !keyspace.startsWith("system_");
  }

  private static Draft report(Run run, String column, Text.Hole hole, Findings findings) {
    return findings
        .report(
            hole.at(),
            "this string is joined into the value for `%s` of `%s`, where a quote in it changes the statement"
                .formatted(column, run.usage().name()))
        .label("becomes part of the CQL")
        .about(run)
        .help("put a `?` in its place, and bind the value")
        .demo(() -> demo(run, column));
  }

  private static Demo demo(Run run, String column) {
    Stage stage = Stage.of(run);
    Line line = stage.line(run);
    Line joined = line.with(column, "'" + QUOTED + "'").noting("the value is " + QUOTED);
    Line bound =
        stage.typeOf(column) == NativeType.TEXT ? line.with(column, Words.string(QUOTED)) : line;
    return stage.play(joined).fixing(joined, bound).showingRefusal();
  }
}
