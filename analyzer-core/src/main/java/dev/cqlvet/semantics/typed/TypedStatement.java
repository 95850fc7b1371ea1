package dev.cqlvet.semantics.typed;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.Optional;

/** A statement that the server would accept. Its table may be unknown, or known in part. */
public sealed interface TypedStatement {
  Statement source();

  /** The write that it is, or those of a batch. */
  default List<Write> writes() {
    return switch (this) {
      case Write write -> List.of(write);
      case Batch batch -> batch.members();
      case Select _, Truncate _, Use _, SchemaChange _, Other _ -> List.of();
    };
  }

  /**
   * An INSERT, UPDATE or DELETE. A DELETE with no operations removes rows. Where the table's key is
   * unknown, an INSERT has no key, and all its columns are operations. The fault is why the server
   * refuses a write as soon as it has a row to write; a condition or an empty selection may spare
   * it that.
   */
  record Write(
      Kind kind,
      Table table,
      List<Restriction> key,
      List<Operation> operations,
      Optional<Expr> ttl,
      Optional<Expr> timestamp,
      Optional<Condition> condition,
      Optional<Verdict.Rejected> fault,
      Modification source)
      implements TypedStatement {
    /** The first word. */
    public enum Kind {
      INSERT,
      UPDATE,
      DELETE
    }

    /** Whether it is a DELETE that names no columns. */
    public boolean deletesRows() {
      return kind == Kind.DELETE && operations.isEmpty();
    }

    /** The tests of columns in its IF clause. */
    public List<Restriction> tests() {
      return condition.orElse(null) instanceof Condition.Tests all ? all.tests() : List.of();
    }

    public Write withFault(Verdict.Rejected reason) {
      return new Write(
          kind, table, key, operations, ttl, timestamp, condition, Optional.of(reason), source);
    }

    /** The one value that the key gives a column, if it does so with {@code =}. */
    public Optional<Expr> keyValue(String column) {
      return equality(key, column);
    }
  }

  /** A batch. Its members do not repeat its timestamp. */
  record Batch(
      Statement.Batch.Kind kind,
      List<Write> members,
      Optional<Expr> timestamp,
      Statement.Batch source)
      implements TypedStatement {}

  /**
   * A query. For {@code *}, the results are the known columns in the server's order. With JSON they
   * are the members of the one column {@code [json]}.
   */
  record Select(
      Table table,
      List<Result> results,
      List<Restriction> where,
      List<Expr> groupBy,
      List<Order> orderBy,
      Optional<Expr> perPartitionLimit,
      Optional<Expr> limit,
      Statement.Select source)
      implements TypedStatement {
    /** Whether the results are all that the query returns. */
    public boolean resultsKnown() {
      return source.selectors().isEmpty()
          ? table.isComplete()
          : results.stream().allMatch(result -> !MappedText.hasHole(result.name()));
    }

    /** Whether it makes one row of all that it finds, or of each group. */
    public boolean aggregates() {
      return results.stream().anyMatch(result -> result.value().contains(Expr::isAggregate));
    }

    /** The one value that the query gives a column, if it does so with {@code =}. */
    public Optional<Expr> keyValue(String column) {
      return equality(where, column);
    }
  }

  /** A column of a query's result, under the name that the server gives it. */
  record Result(String name, Expr value) {}

  /** One item of ORDER BY; {@code nearest} is the vector after ANN OF. */
  record Order(Column column, boolean descending, Optional<Expr> nearest) {}

  /** {@code TRUNCATE}. */
  record Truncate(Table table, Statement.Truncate source) implements TypedStatement {}

  /** {@code USE}. */
  record Use(String keyspace, Statement.Use source) implements TypedStatement {}

  /**
   * DDL, with the schema after it and the thing that it is about. For an index or trigger, {@code
   * table} is the table that has it.
   */
  record SchemaChange(
      Schema schema, Effect effect, String keyspace, Optional<String> table, Definition source)
      implements TypedStatement {}

  /** What DDL came to. */
  enum Effect {
    APPLIED,
    /** IF EXISTS or IF NOT EXISTS made it do nothing. */
    SKIPPED,
    /**
     * IF NOT EXISTS made it do nothing, though it defines the table, type or index otherwise than
     * it stands.
     */
    SKIPPED_DIFFERENT
  }

  /**
   * A statement that touches neither rows nor schema, or one of another dialect that is not looked
   * into.
   */
  record Other(Statement source) implements TypedStatement {}

  private static Optional<Expr> equality(List<Restriction> restrictions, String column) {
    for (Restriction restriction : restrictions) {
      if (restriction instanceof Restriction.OnColumn on
          && on.operator() == Operator.EQ
          && on.column().name().equals(column)) {
        return Optional.of(on.value());
      }
    }
    return Optional.empty();
  }
}
