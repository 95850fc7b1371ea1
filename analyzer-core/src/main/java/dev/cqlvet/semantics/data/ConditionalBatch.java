package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Condition;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the members of a batch must have in common when one of them has a condition. */
record ConditionalBatch(List<TypedStatement.Write> members) {
  void check() {
    checkOnePartition();
    checkConditions();
  }

  private void checkOnePartition() {
    TypedStatement.Write first = members.getFirst();
    for (TypedStatement.Write member : members) {
      Table table = member.table();
      if (differ(table.name(), first.table().name())
          || differ(table.keyspace(), first.table().keyspace())) {
        throw invalid(
            member.source().table().range(),
            "a batch with a condition cannot write to two tables",
            "send the conditional write first, and the others if it was applied");
      }
      for (Restriction restriction : table.isComplete() ? member.key() : List.<Restriction>of()) {
        boolean elsewhere =
            restriction instanceof Restriction.OnColumn on
                && on.column().isPartitionKey()
                && value(member, on.column())
                    .flatMap(own -> value(first, on.column()).map(other -> !own.equals(other)))
                    .orElse(false);
        boolean several = restriction.isSurelyIn();
        if (elsewhere || several) {
          throw invalid(
              restriction.range(),
              several
                  ? "a batch with a condition cannot use IN"
                  : "a batch with a condition cannot write to two partitions",
              "give every write in it the same partition key, with `=`");
        }
      }
    }
  }

  private void checkConditions() {
    Map<List<Optional<String>>, Condition> byRow = new HashMap<>();
    for (TypedStatement.Write member : members) {
      if (member.condition().isEmpty() || !member.table().isComplete()) {
        continue;
      }
      Condition condition = member.condition().get();
      for (List<Optional<String>> row : testedRows(member, condition)) {
        if (row.stream().allMatch(Optional::isPresent)
            && byRow.computeIfAbsent(row, _ -> condition).getClass() != condition.getClass()) {
          throw invalid(
              condition.range(),
              "this row has a condition of another kind in the same batch",
              "for one row, use only one of IF EXISTS, IF NOT EXISTS and tests of columns");
        }
      }
    }
  }

  /** The clustering keys of the rows that a condition is about; that of the static row is empty. */
  private static List<List<Optional<String>>> testedRows(
      TypedStatement.Write write, Condition condition) {
    List<Optional<String>> own =
        write.table().clustering().stream()
            .map(column -> given(write, column).flatMap(ConditionalBatch::identity))
            .toList();
    if (condition instanceof Condition.Tests all) {
      return all.tests().stream()
          .flatMap(test -> test.columns().stream())
          .filter(column -> column.role() != Column.Role.UNKNOWN)
          .map(column -> column.isStatic() ? List.<Optional<String>>of() : own)
          .toList();
    }
    return List.of(
        new WhereClause(write.table(), write.key()).clustering().isEmpty() ? List.of() : own);
  }

  private static boolean differ(String one, String other) {
    return !one.equals(other) && !Schema.isVague(one) && !Schema.isVague(other);
  }

  /** What is the same for two constants only if they are equal; nothing for any other value. */
  private static Optional<String> identity(Expr value) {
    if (value instanceof Expr.Constant constant) {
      return Optional.of(constant.value().toString());
    }
    if (value instanceof Expr.Elements set && set.type() instanceof CqlType.SetType) {
      List<Optional<String>> elements =
          set.elements().stream().map(ConditionalBatch::identity).toList();
      return elements.contains(Optional.<String>empty())
          ? Optional.empty()
          : Optional.of(
              elements.stream()
                  .map(Optional::orElseThrow)
                  .map(Words::string)
                  .distinct()
                  .sorted()
                  .toList()
                  .toString());
    }
    boolean constant =
        !value.contains(part ->
            part instanceof Expr.Bound || part instanceof Expr.Opaque || part instanceof Expr.Call);
    return constant ? Optional.of(TermPrinter.print(value.source())) : Optional.empty();
  }

  private static Optional<Scalar> value(TypedStatement.Write write, Column column) {
    return given(write, column).orElse(null) instanceof Expr.Constant constant
        ? Optional.of(constant.value())
        : Optional.empty();
  }

  private static Optional<Expr> given(TypedStatement.Write write, Column column) {
    for (Restriction restriction : write.key()) {
      if (restriction instanceof Restriction.OnColumn on
          && on.column().equals(column)
          && on.isEquality()) {
        return Optional.of(
            on.operator() == Operator.IN ? on.value().children().getFirst() : on.value());
      }
    }
    return Optional.empty();
  }
}
