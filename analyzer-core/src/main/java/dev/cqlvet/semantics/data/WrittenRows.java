package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Modification;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Condition;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.stream.Stream;

/** Checks that the key of a write names rows in a way that its kind allows. */
record WrittenRows(Context context, TypedStatement.Write write, WhereClause where) {
  /** Whether a write and its condition are about static columns, and nothing else. */
  static boolean isStaticOnly(TypedStatement.Write write) {
    boolean deletesRows =
        write.kind() == TypedStatement.Write.Kind.DELETE && write.operations().isEmpty();
    return !deletesRows
        && touched(write).findAny().isPresent()
        && touched(write).allMatch(Column::isStatic);
  }

  void check() {
    where.all().forEach(this::checkForm);
    if (where.isOpen()) {
      return;
    }
    boolean inserts = write.kind() == TypedStatement.Write.Kind.INSERT;
    boolean columnsKnown = touched(write).allMatch(column -> column.role() != Column.Role.UNKNOWN);
    if (columnsKnown || !inserts) {
      requireAll(write.table().partitionKey(), "partition key");
    }
    if (isStaticOnly(write) && !inserts && !where.clustering().isEmpty()) {
      throw invalid(
          where.clustering().getFirst().range(),
          "this "
              + write.kind()
              + " touches only static columns, so it cannot restrict a clustering column",
          "give the partition key alone");
    }
    if (columnsKnown && !(isStaticOnly(write) && where.clustering().isEmpty())) {
      checkClustering();
    }
    Table table = write.table();
    if (columnsKnown
        && inserts
        && table.options().compactStorage()
        && write.operations().isEmpty()
        && !table.values().isEmpty()) {
      throw invalid(
          keyRange(),
          "a row of a compact table needs a value outside its key",
          "give " + name(table.values().getFirst()) + " too");
    }
  }

  private void checkForm(Restriction restriction) {
    Range range = restriction.range();
    TypedStatement.Write.Kind kind = write.kind();
    if (where.others().contains(restriction)) {
      throw invalid(
          range,
          name(restriction.firstColumn())
              + " is not in the primary key, so "
              + kind
              + " cannot restrict it",
          "test it with IF, or select the keys first");
    }
    if (restriction instanceof Restriction.OnToken
        && (!where.partition().isEmpty()
            || (where.isOpen() && where.all().size() > where.tokens().size()))) {
      // Beside the partition key, a token only filters the partitions that are named.
      return;
    }
    if (restriction instanceof Restriction.OnToken
        || restriction.looksInside()
        || restriction.operator() == Operator.LIKE) {
      throw invalid(
          range,
          kind + " cannot find rows by token(), CONTAINS or LIKE",
          "select the keys first, and write to each");
    }
    if (restriction.operator().isSlice()
        && (kind == TypedStatement.Write.Kind.UPDATE || where.partition().contains(restriction))) {
      throw invalid(
          range,
          kind + " cannot work on a range of " + name(restriction.firstColumn()),
          "give it with `=` or IN; select the keys first if you do not know them");
    }
    if (write.condition().isPresent()
        && restriction.isIn()
        && restriction.value().flatten().noneMatch(Expr.Opaque.class::isInstance)) {
      throw invalid(
          range, "a conditional " + kind + " cannot use IN", "send one statement for each row");
    }
  }

  private void checkClustering() {
    Table table = write.table();
    boolean deletes = write.kind() == TypedStatement.Write.Kind.DELETE;
    // A compact table takes a row with only the start of its clustering key.
    if (!deletes && (!table.options().compactStorage() || where.clustering().isEmpty())) {
      requireAll(table.clustering(), "clustering key");
    }
    List<Restriction> scattered = where.scattered();
    if (!scattered.isEmpty()) {
      throw invalid(
          scattered.getFirst().range(),
          where.whyScattered(scattered.getFirst()),
          "restrict clustering columns from the left, with a range only on the last");
    }
    if (deletes && !where.namesRows()) {
      if (write.condition().isPresent()) {
        throw notOnRange("with a condition");
      }
      if (!write.operations().isEmpty()) {
        context.defer(notOnRange("of columns"));
      }
    }
  }

  private Refusal notOnRange(String sort) {
    return invalid(
        keyRange(),
        "a DELETE " + sort + " cannot work on a range of rows",
        "give each of " + Refusal.columns(write.table().clustering()) + " with `=`");
  }

  private void requireAll(List<Column> key, String part) {
    List<Column> missing = where.missing(key);
    if (!missing.isEmpty()) {
      throw invalid(
          keyRange(),
          "this " + write.kind() + " lacks " + Refusal.columns(missing) + " of the " + part,
          "the primary key of "
              + name(write.table())
              + " is "
              + Refusal.columns(write.table().primaryKey()));
    }
  }

  private Range keyRange() {
    return write.source() instanceof Modification.Insert insert
        ? insert.columns().getFirst().range().through(insert.columns().getLast().range())
        : write.key().getFirst().range().through(write.key().getLast().range());
  }

  private static Stream<Column> touched(TypedStatement.Write write) {
    List<Restriction> tests =
        write.condition().orElse(null) instanceof Condition.Tests all ? all.tests() : List.of();
    return Stream.concat(
        write.operations().stream().map(Operation::column),
        tests.stream().flatMap(test -> test.columns().stream()));
  }
}
