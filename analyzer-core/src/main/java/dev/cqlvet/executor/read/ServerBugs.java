package dev.cqlvet.executor.read;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;

/** The queries that Cassandra 5.0 accepts and gets wrong, in ways that the model does not copy. */
final class ServerBugs {
  private ServerBugs() {}

  static void refuse(TypedStatement.Select query, QueriedCells queried, TableView view) {
    refuseIf(
        queried.losesPart(),
        "two parts of a collection that start at one key, of which the server reads the first");
    Indexes indexes = new Indexes(query.table());
    boolean usesSai = query.where().stream().anyMatch(test -> indexes.hasSai(test.columns()));
    EmptyIn emptyIn = new EmptyIn(query.table(), query.where());
    for (Restriction restriction : query.where()) {
      if (restriction instanceof Restriction.Single test) {
        Column column = test.column();
        refuseIf(
            hasNull(test) && !column.isPartitionKey() && !emptyIn.endsQueryBefore(test),
            "a null in a range of rows, or among the choices of a filter");
        refuseIf(
            column.isStatic() && column.type().isMultiCell() && view.hasDeadElement(column),
            "a filter on a static collection with dead elements, which the server lets match");
        refuseIf(
            usesSai && test.operator().isContains() && !column.type().isMultiCell(),
            "CONTAINS on a frozen collection beside a storage-attached index");
        refuseIf(
            usesSai && column.type() instanceof CqlType.VectorType,
            "a filter on a vector beside a storage-attached index, which lets every vector pass");
        refuseIf(
            column.descending() && indexes.hasSai(List.of(column)) && isEmpty(test.value()),
            "a search of a storage-attached index for an empty value in a descending column");
      }
    }
  }

  private static boolean hasNull(Restriction test) {
    return test.operator() == Operator.IN
        ? test.value().children().stream().anyMatch(Expr.Null.class::isInstance)
        : test.operator().isSlice() && test.value() instanceof Expr.Null;
  }

  private static boolean isEmpty(Expr value) {
    return value instanceof Expr.Constant(Scalar scalar, _, _)
        && (scalar.equals(new Scalar.Text("")) || scalar.equals(new Scalar.Bytes("")));
  }

  private static void refuseIf(boolean applies, String feature) {
    if (applies) {
      throw Refusal.notModelled(feature);
    }
  }
}
