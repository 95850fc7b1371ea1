package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement.Select;
import java.util.List;
import java.util.Optional;

/** A run of a SELECT. */
public final class QueryRun extends Run {
  private final Select typed;

  QueryRun(Written written, Select typed, Optional<JavaUse> java, TableUsage usage) {
    super(written, java, usage);
    this.typed = typed;
  }

  @Override
  public Select typed() {
    return typed;
  }

  @Override
  public Table table() {
    return typed.table();
  }

  @Override
  public List<Restriction> where() {
    return typed.where();
  }

  /** The columns whose values the WHERE clause lists, with {@code =} or IN. */
  public List<String> listedColumns() {
    return where().stream()
        .filter(test -> test.operator() == Operator.EQ || test.operator() == Operator.IN)
        .flatMap(test -> test.columns().stream())
        .map(Column::name)
        .toList();
  }
}
