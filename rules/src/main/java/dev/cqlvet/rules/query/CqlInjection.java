package dev.cqlvet.rules.query;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A string from outside is joined into a value position of a statement that is run. */
public final class CqlInjection extends Rule {
  private static final String QUOTED = "rock 'n' roll";

  /** A value position, and what messages call it. */
  private record Place(String name, Expr term) {}

  public CqlInjection() {
    super("cql-injection", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Taint taint = new Taint(program.java());
    Map<Span, Draft> byStatement = new HashMap<>();
    for (Run run : program.runs().stream().filter(CqlInjection::isExposed).toList()) {
      for (Place place : places(run)) {
        for (Text.Hole hole : Terms.holesIn(run, place.term())) {
          if (taint.reaches(run, hole)) {
            byStatement
                .computeIfAbsent(run.written().origin(), _ -> report(run, place, hole, findings))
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

  private static List<Place> places(Run run) {
    Optional<Place> option =
        switch (run) {
          case QueryRun query ->
              query.typed().limit().map(limit -> new Place("the LIMIT on", limit));
          case WriteRun write -> write.typed().ttl().map(ttl -> new Place("the TTL on", ttl));
        };
    return Stream.concat(
            Terms.withElementKeys(run).stream()
                .map(term ->
                    new Place("the value for `%s` of".formatted(term.column()), term.value())),
            option.stream())
        .toList();
  }

  private static Draft report(Run run, Place place, Text.Hole hole, Findings findings) {
    // A string that was put together above the statement, or elsewhere, is bound where it enters
    // it.
    Span term = run.span(place.term().source().range());
    boolean entersHere = hole.at().file().equals(term.file()) && hole.at().start() >= term.start();
    return findings
        .report(
            entersHere ? hole.at() : term,
            "this string is joined into %s `%s`, where a quote in it changes the statement"
                .formatted(place.name(), run.usage().name()))
        .label("becomes part of the CQL")
        .related(hole.at(), "the string comes from here")
        .about(run)
        .help("put a `?` in its place, and bind the value")
        .demo(() -> demo(run, place.term()));
  }

  private static Demo demo(Run run, Expr term) {
    Stage stage = Stage.of(run);
    Line joined = stage.line(run, term, "'" + QUOTED + "'").noting("the value is " + QUOTED);
    Line bound =
        term.type() == NativeType.TEXT
            ? stage.line(run, term, Words.string(QUOTED))
            : stage.line(run);
    return stage.play(joined).fixing(joined, bound).showingRefusal();
  }
}
