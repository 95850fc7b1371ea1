package dev.cqlvet.executor.read;

import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.executor.storage.Cell;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.Partition;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.Place;
import dev.cqlvet.executor.storage.Row;
import dev.cqlvet.executor.storage.Slice;
import dev.cqlvet.executor.storage.TableData;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** A materialized view, worked out at each read from the live rows of its base table. */
public record MaterializedView(Table table, Table.View definition) {
  public TableView read(TableView base, Schema schema, Clock clock) {
    if (hasKeyOf(base.table())
        && base.table().values().stream()
            .anyMatch(
                column -> table.column(column.name()).isEmpty() && base.hasUnmarkedWrite(column))) {
      throw Refusal.notModelled(
          "a materialized view with rows that depend on columns it leaves out, which the server tracks imperfectly");
    }
    List<Criterion> filter = Criterion.where(filter(schema), new Evaluator(clock));
    TableData data = new TableData();
    base.keys()
        .flatMap(key -> base.rows(key, Slice.ALL))
        .filter(row -> filter.stream().allMatch(criterion -> criterion.test(row)))
        .forEach(row -> copy(row, data, clock));
    return data.view(table, clock, Consistency.REPLICAS);
  }

  private void copy(LiveRow from, TableData data, Clock clock) {
    List<Value> key =
        table.primaryKey().stream()
            .map(column -> from.value(from.table().column(column.name()).orElseThrow()))
            .toList();
    if (key.stream().anyMatch(Objects::isNull)) {
      return;
    }
    int split = table.partitionKey().size();
    Partition entry = new Partition(Place.order(table));
    Row row = entry.row(key.subList(split, key.size()));
    // A column that the view adds to the key stands in for the base row's marker.
    OptionalLong expired = hasKeyOf(from.table()) ? from.expiredMarker() : OptionalLong.empty();
    row.mark(
        expired.isPresent()
            ? new Cell(Row.MARKER, expired.getAsLong(), 1, clock.second())
            : Cell.of(Row.MARKER, 0, 0, 0));
    table.values().forEach(column -> from.cells(column).forEach(row.column(column.name())::put));
    data.write(
        PartitionKey.of(key.subList(0, split)), entry, Consistency.REPLICAS, Duration.ZERO, clock);
  }

  private boolean hasKeyOf(Table base) {
    return table.primaryKey().size() == base.primaryKey().size();
  }

  /** Its WHERE clause as a query of the base table, which leaves no room for IS NOT NULL. */
  private List<Restriction> filter(Schema schema) {
    String select = "SELECT * FROM " + Words.quote(definition.base());
    String whole = select + " WHERE " + definition.where();
    StringJoiner query =
        new StringJoiner(" AND ", select + " WHERE ", " ALLOW FILTERING").setEmptyValue(select);
    if (Cql.parse(whole) instanceof Parsed.Valid(_, Statement.Select parsed, _, _)) {
      parsed.where().stream()
          .filter(relation -> relation.operator() != Operator.IS_NOT)
          .forEach(relation ->
              query.add(whole.substring(relation.range().start(), relation.range().end())));
    }
    if (new Validator(Dialect.CASSANDRA_5)
            .check(query.toString(), new Scope(schema, table.keyspace()))
        instanceof Verdict.Accepted(TypedStatement.Select typed, _)) {
      return typed.where();
    }
    throw Refusal.notModelled("a materialized view whose WHERE clause no query could have");
  }
}
