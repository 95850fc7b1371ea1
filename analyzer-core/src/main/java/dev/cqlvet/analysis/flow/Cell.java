package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.DriverNames;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Optional;

/**
 * A column of a stored row, as the code read it.
 *
 * @param query the SELECT
 * @param column the column's own name, whatever its alias
 * @param read the getter's value
 */
public record Cell(QueryRun query, String column, Value.Column read) {
  /** The cell that a value is. */
  public static Optional<Cell> of(Program program, Value value) {
    return Conversions.strip(value) instanceof Value.Column read
        ? queriesBehind(program, read.row()).stream()
            .flatMap(query -> nameOf(query, read).map(name -> new Cell(query, name, read)).stream())
            .findFirst()
        : Optional.empty();
  }

  /** The cells that a value is made from. */
  public static List<Cell> in(Program program, Value value) {
    return value.sources(Value.Column.class).stream()
        .flatMap(read -> of(program, read).stream())
        .toList();
  }

  /** The queries, one for each variant, that a row, an entity or a result comes from. */
  public static List<QueryRun> queriesBehind(Program program, Value row) {
    return Value.Result.behind(row).stream()
        .flatMap(result -> program.runsOf(result).stream())
        .filter(QueryRun.class::isInstance)
        .map(QueryRun.class::cast)
        .toList();
  }

  /** Whether a query is known to return a column. */
  public static boolean isSelected(QueryRun query, String column) {
    if (query.typed().source().selectors().isEmpty()) {
      return query.usage().evident().column(column).isPresent();
    }
    return query.typed().results().stream()
        .anyMatch(result -> columnOf(result).equals(Optional.of(column)));
  }

  /** Whether a write goes to the row that this cell was read from. */
  public boolean isInRowOf(Program program, WriteRun write) {
    List<String> key =
        write.usage().primaryKey().stream().filter(name -> write.key(name).isPresent()).toList();
    return query.isOnTableOf(write)
        && !key.isEmpty()
        && (!(read.row() instanceof Value.Element) || Keys.isWhole(write.usage()))
        && key.stream()
            .allMatch(name -> Keys.agree(query, write, name) || hasKeyOfRow(program, write, name));
  }

  /** An entity that is either found or made anew has the row's key on both branches. */
  private boolean hasKeyOfRow(Program program, WriteRun write, String key) {
    return Choice.alternativesOf(write.key(key).orElseThrow().value()).stream()
        .map(Choice.Alternative::value)
        .allMatch(value ->
            query.key(key).filter(asked -> Conversions.same(asked.value(), value)).isPresent()
                || of(program, value)
                    .filter(cell -> cell.column.equals(key) && cell.read.row().sameAs(read.row()))
                    .isPresent());
  }

  private static Optional<String> nameOf(QueryRun query, Value.Column read) {
    List<TypedStatement.Result> results = query.typed().results();
    long index = read.column().number().orElse(-1);
    if (index >= 0) {
      return index < results.size() && query.typed().resultsKnown()
          ? columnOf(results.get((int) index))
          : Optional.empty();
    }
    return Text.constantOf(read.column()).flatMap(given -> named(query, given));
  }

  private static Optional<String> named(QueryRun query, String given) {
    for (TypedStatement.Result result : query.typed().results()) {
      if (DriverNames.match(given, result.name())) {
        return columnOf(result);
      }
    }
    return query.usage().evident().columns().stream()
        .map(Column::name)
        .filter(name -> DriverNames.match(given, name))
        .findFirst();
  }

  private static Optional<String> columnOf(TypedStatement.Result result) {
    return result.value() instanceof Expr.ColumnValue value
        ? Optional.of(value.column().name())
        : Optional.empty();
  }
}
