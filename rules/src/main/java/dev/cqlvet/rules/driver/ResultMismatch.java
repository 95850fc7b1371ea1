package dev.cqlvet.rules.driver;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.RowRead;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement.Select;
import java.util.List;
import java.util.Optional;

/** A getter names a column that the query does not return, or has the wrong type for it. */
public final class ResultMismatch extends Rule {
  public ResultMismatch() {
    super("result-mismatch", Level.ERROR);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (RowRead read : program.rowReads()) {
      if (hasSupposedReader(read)) {
        continue;
      }
      List<Select> queries =
          read.queries().stream()
              .flatMap(query -> query.written().alternatives().stream())
              .map(accepted -> (Select) accepted.statement())
              .toList();

      if (!asksFirst(read) && queries.stream().allMatch(query -> lacksColumn(query, read))) {
        reportMissing(read, findings);
      }
      CodecCheck.of(read.event().api(), program)
          .filter(codecs ->
              queries.stream()
                  .allMatch(query ->
                      typeIn(query, read)
                          .filter(type -> codecs.fails(read.getter().type(), type))
                          .isPresent()))
          .ifPresent(codecs ->
              reportType(read, typeIn(queries.getFirst(), read).orElseThrow(), codecs, findings));
    }
  }

  /** Of several mappers that a row could be handed to, each is meant for its own query. */
  private static boolean hasSupposedReader(RowRead read) {
    List<Guard> ofQuery = read.queries().getFirst().context().guards();
    return read.event().context().guards().stream()
        .anyMatch(test -> test.supposesClass() && !ofQuery.contains(test));
  }

  /** Whether the code tests which columns the row has. */
  private static boolean asksFirst(RowRead read) {
    return read.event().context().guards().stream()
        .anyMatch(test ->
            test.condition()
                .derivesFrom(part ->
                    part instanceof Value.Computed call
                        && call.operator().equals("getColumnDefinitions")));
  }

  /** Versions of the server differ in how they name the result of a function. */
  private static boolean lacksColumn(Select query, RowRead read) {
    Value asked = read.getter().column();
    return (query.resultsKnown() || query.source().json())
        && (asked.number().isPresent()
            || Text.constantOf(asked).filter(name -> !name.contains("(")).isPresent())
        && read.positionIn(query).isEmpty();
  }

  /** A count, a TTL and a write time have their type whatever the table. */
  private static Optional<CqlType> typeIn(Select query, RowRead read) {
    boolean byPosition = read.getter().column().number().isPresent();
    return read.positionIn(query)
        .filter(_ -> !query.source().json() && (!byPosition || query.resultsKnown()))
        .map(position -> query.results().get(position).value())
        .filter(value ->
            query.table().isComplete()
                || value instanceof Expr.Metadata
                || value.source() instanceof Term.CountRows)
        .map(Expr::type);
  }

  private static void reportMissing(RowRead read, Findings findings) {
    QueryRun query = read.queries().getFirst();
    report(
            read,
            "the query on `%s` returns no column %s, so this getter throws"
                .formatted(query.usage().name(), asked(read)),
            findings)
        .label("not in the result")
        .help(
            "add it to the SELECT, which returns "
                + Wording.names(RowRead.columnsOf(query.typed())));
  }

  private static void reportType(RowRead read, CqlType type, CodecCheck codecs, Findings findings) {
    String table = read.queries().getFirst().usage().name();
    report(
            read,
            "column %s of the query on `%s` has the type %s, so this getter throws CodecNotFoundException"
                .formatted(asked(read), table, type),
            findings)
        .label("reads it as " + read.getter().type())
        .help("use the getter for `" + codecs.wanted(type) + "`");
  }

  private static String asked(RowRead read) {
    Value asked = read.getter().column();
    return Text.constantOf(asked)
        .map(name -> "`" + name + "`")
        .orElseGet(() -> "at index " + asked.number().orElseThrow());
  }

  private static Draft report(RowRead read, String message, Findings findings) {
    QueryRun query = read.queries().getFirst();
    return findings
        .report(read.getter().at(), message)
        .related(query.span(), "the query")
        .about(query);
  }
}
