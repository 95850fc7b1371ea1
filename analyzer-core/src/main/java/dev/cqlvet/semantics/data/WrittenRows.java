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
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Checks that the key of a write names rows in a way that its kind allows. */
record WrittenRows(Context context, TypedStatement.Write write, WhereClause where) {

  void check() {
    where.all().forEach(this::checkForm);
    if (where.isOpen()) {
      return;
    }
    boolean inserts = write.kind() == TypedStatement.Write.Kind.INSERT;
    Set<Column.Role> touched = touchedRoles();
    boolean columnsKnown = !touched.contains(Column.Role.UNKNOWN);
    boolean staticOnly = !write.deletesRows() && touched.equals(EnumSet.of(Column.Role.STATIC));
    if (columnsKnown || !inserts) {
      requireAll(write.table().partitionKey(), "partition key");
    }
    if (staticOnly && !inserts && !where.clustering().isEmpty()) {
      throw invalid(
          where.clustering().getFirst().range(),
          "this "
              + write.kind()
              + " touches only static columns, so it cannot restrict a clustering column",
          "give the partition key alone");
    }
    if (columnsKnown && !(staticOnly && where.clustering().isEmpty())) {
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
    if (write.condition().isPresent() && restriction.isSurelyIn()) {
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

  /** The roles of the columns that the write changes or its condition tests. */
  private Set<Column.Role> touchedRoles() {
    Set<Column.Role> roles = EnumSet.noneOf(Column.Role.class);
    write.operations().forEach(operation -> roles.add(operation.column().role()));
    write.tests().forEach(test -> test.columns().forEach(column -> roles.add(column.role())));
    return roles;
  }
}
