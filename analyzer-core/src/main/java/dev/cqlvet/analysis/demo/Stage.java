package dev.cqlvet.analysis.demo;

import static java.util.stream.Collectors.joining;

import dev.cqlvet.analysis.flow.Existence;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.SchemaPrinter;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One table with one row, on which a demonstration plays. All lines name that row unless they are
 * changed. The row starts with sample 1 in each column, or with what the user's statements expect.
 */
public final class Stage {
  /** The seconds that a line is given where its TTL is known only at run time. */
  public static final long SAMPLE_TTL = 3600;

  private final Table table;
  private final List<String> caveats;
  private final Map<String, String> expected = new HashMap<>();

  private Stage(List<Run> cast) {
    table = StageTable.of(cast);
    caveats =
        cast.getFirst().table().isComplete()
            ? List.of()
            : List.of(
                "the table's definition was not found, so it is inferred from the statements");
    for (Run run : cast) {
      for (Column key : table.primaryKey()) {
        run.keyTerm(key.name()).ifPresent(term -> expect(run, key.name(), term));
      }
      if (run instanceof WriteRun write) {
        write.tests().forEach(test -> expect(run, test));
      }
    }
    for (Run run : cast.subList(1, cast.size())) {
      if (run instanceof WriteRun write && write.isInsert()) {
        write
            .liveChanges()
            .forEach(change -> expect(run, change.column().name(), change.operand().orElseThrow()));
      }
    }
  }

  /** The stage for some runs on one table; the first is the one at fault. */
  public static Stage of(Run subject, Run... others) {
    return new Stage(Stream.concat(Stream.of(subject), Stream.of(others)).toList());
  }

  /** The table, complete, with every type known. */
  public Table table() {
    return table;
  }

  public CqlType typeOf(String column) {
    return table
        .column(StageTable.spelled(column))
        .orElseThrow(() -> new CannotRun("the table has no column `" + column + "`"))
        .type();
  }

  /** A literal for a column; different numbers give different values. */
  public String sample(String column, int n) {
    return Samples.of(typeOf(column), n);
  }

  /** The literal that the row has in a column at the start. */
  public String initial(String column) {
    return expected(column).orElseGet(() -> sample(column, 1));
  }

  /**
   * The user's statement, with sample 1 for the values of an INSERT and 2 for those of an UPDATE.
   */
  public Line line(Run run) {
    return line(run, run instanceof WriteRun write && write.isInsert() ? 1 : 2);
  }

  /**
   * The user's statement with this sample for each value that is not a literal. Its IF clause
   * expects the initial row, an unknown TTL is an hour, and its {@code USING TIMESTAMP} is left
   * out, so that lines take effect in their order.
   */
  public Line line(Run run, int sample) {
    Line line =
        run instanceof WriteRun write && !write.namesAllColumns() && !write.isUpdate()
            ? wholeRow(write, sample)
            : Line.of(new Filling(this, run, sample).cql());
    return line.at(run.span());
  }

  /** The user's statement, with this literal in the place of one of its terms. */
  public Line line(Run run, Expr term, String literal) {
    return Line.of(new Filling(this, run, 1).with(term, literal).cql()).at(run.span());
  }

  /** What stands in for an INSERT or DELETE whose columns are known only at run time. */
  private Line wholeRow(WriteRun write, int sample) {
    Line row = write.isInsert() ? insert(sample) : delete();
    Line timed = write.ttl().isPresent() ? row.withTtl(write.ttlSeconds().orElse(SAMPLE_TTL)) : row;
    return write.isConditional() ? timed.withIf(Existence.condition(write)) : timed;
  }

  /** The user's write as the one that makes the initial row, so with no test of an earlier one. */
  public Line first(WriteRun write) {
    return write.isInsert() ? line(write, 1) : line(write, 1).withoutIf();
  }

  /** A write of the whole initial row. */
  public Line seed() {
    if (table.hasCounters()) {
      return update(
          names(table.values()).map(name -> name + " = " + name + " + 1").collect(joining(", ")));
    }
    return insert(1);
  }

  private Line insert(int sample) {
    return Line.of(
        "INSERT INTO %s (%s) VALUES (%s)"
            .formatted(
                name(),
                names(table.columns()).collect(joining(", ")),
                table.columns().stream()
                    .map(column ->
                        sample == 1 || column.isPrimaryKey()
                            ? initial(column.name())
                            : sample(column.name(), sample))
                    .collect(joining(", "))));
  }

  /** An UPDATE of the row, such as {@code update("a = 1, b = 2")}. */
  public Line update(String assignments) {
    return Line.of("UPDATE " + name() + " SET " + assignments + where());
  }

  public Line delete() {
    return Line.of("DELETE FROM " + name() + where());
  }

  /** A SELECT of the whole row. */
  public Line select() {
    return select("*");
  }

  /** A SELECT from the row; the selectors are CQL. */
  public Line select(String selectors) {
    return Line.of("SELECT " + selectors + " FROM " + name() + where());
  }

  /** A SELECT from every row of the table. */
  public Line selectAll(String selectors) {
    return Line.of("SELECT " + selectors + " FROM " + name());
  }

  /** The table's name as CQL. */
  public String name() {
    return Words.quote(table.name());
  }

  /** A column's name as CQL. */
  public String name(String column) {
    return Words.quote(StageTable.spelled(column));
  }

  /** What happens as the code is written. The last line shows the outcome. */
  public Demo play(Line... lines) {
    return play(List.of(lines));
  }

  public Demo play(List<Line> lines) {
    return Demo.of(SchemaPrinter.withTypes(table), lines).assuming(caveats);
  }

  /** The literal that a key or a condition of the user's asks of a column. */
  Optional<String> expected(String column) {
    return Optional.ofNullable(expected.get(column));
  }

  private void expect(Run run, Restriction test) {
    if (test instanceof Restriction.OnColumn on && on.operator() == Operator.EQ) {
      expect(run, on.column().name(), on.value());
    }
  }

  private void expect(Run run, String column, Expr term) {
    // The values of a JSON document have no text of their own.
    if (!(run.typed().source() instanceof Modification.InsertJson)
        && !term.contains(part -> Filling.isOpen(part) || part instanceof Expr.Call)) {
      expected.putIfAbsent(column, term.source().range().of(run.written().text().text()));
    }
  }

  private String where() {
    return table.primaryKey().stream()
        .map(key -> name(key.name()) + " = " + initial(key.name()))
        .collect(joining(" AND ", " WHERE ", ""));
  }

  private Stream<String> names(List<Column> columns) {
    return columns.stream().map(column -> name(column.name()));
  }
}
