package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.IfClause;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Using;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.SystemTables;
import dev.cqlvet.semantics.typed.Condition;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks and types a batch. */
public record BatchCheck(Context context, Statement.Batch source) {
  public TypedStatement.Batch check() {
    List<IfClause> guards =
        source.members().stream().flatMap(member -> member.condition().stream()).toList();
    List<TypedStatement.Write> members =
        source.members().stream()
            .map(member -> new WriteCheck(context, member, guards).check())
            .toList();
    source
        .using()
        .flatMap(Using::ttl)
        .ifPresent(ttl -> {
          throw invalid(
              ttl.range(), "a batch cannot have a TTL", "give each write in it USING TTL");
        });
    Optional<Using.Option> timestamp = source.using().flatMap(Using::timestamp);
    timestamp.ifPresent(option -> checkTimestamp(option, members));
    checkKinds(members.stream().filter(member -> member.table().isComplete()).toList());
    if (isConditional(members)) {
      checkOnePartition(members);
      checkConditions(members);
    }
    Values values = new Values(context, Table.unknown(Keyspace.UNNAMED, ""));
    return new TypedStatement.Batch(
        source.kind(),
        members,
        timestamp.map(option -> WriteCheck.timestamp(values, option)),
        source);
  }

  private void checkTimestamp(Using.Option timestamp, List<TypedStatement.Write> members) {
    if (isConditional(members)) {
      throw WriteCheck.timestampWithCondition(timestamp);
    }
    if (source.kind() == Statement.Batch.Kind.COUNTER
        || members.stream().anyMatch(member -> member.table().hasCounters())) {
      throw invalid(
          timestamp.range(),
          "a batch of counter updates cannot have a timestamp",
          "remove the USING clause");
    }
    if (members.stream().anyMatch(member -> member.timestamp().isPresent())) {
      throw invalid(
          timestamp.range(),
          "both this batch and a write in it have a timestamp",
          "give it to the batch or to its writes");
    }
  }

  private void checkKinds(List<TypedStatement.Write> members) {
    for (TypedStatement.Write member : members) {
      Table table = member.table();
      Range range = member.source().table().range();
      boolean counts =
          switch (source.kind()) {
            case LOGGED -> false;
            case COUNTER -> true;
            case UNLOGGED -> members.getFirst().table().hasCounters();
          };
      if (table.hasCounters() != counts) {
        throw invalid(
            range,
            counts
                ? name(table) + " has no counters, so it cannot be in a batch of counter updates"
                : name(table)
                    + " has counters, which cannot be in a logged batch or beside other writes",
            "put counter updates in a BEGIN COUNTER BATCH of their own");
      }
      if (SystemTables.isVirtual(table.keyspace())
          && (source.kind() == Statement.Batch.Kind.LOGGED
              || !members.stream()
                  .allMatch(other -> SystemTables.isVirtual(other.table().keyspace())))) {
        throw invalid(
            range,
            "a virtual table cannot be in a logged batch or beside other tables",
            "send this write by itself");
      }
    }
  }

  private static void checkOnePartition(List<TypedStatement.Write> members) {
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
        boolean several =
            WhereClause.isIn(restriction)
                && restriction.value().flatten().noneMatch(Expr.Opaque.class::isInstance);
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

  private static void checkConditions(List<TypedStatement.Write> members) {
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
            .map(column -> given(write, column).flatMap(BatchCheck::identity))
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
      List<Optional<String>> elements = set.elements().stream().map(BatchCheck::identity).toList();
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
        value
            .flatten()
            .noneMatch(part ->
                part instanceof Expr.Bound
                    || part instanceof Expr.Opaque
                    || part instanceof Expr.Call);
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
          && WhereClause.isEquality(on)) {
        return Optional.of(
            on.operator() == Operator.IN ? on.value().children().getFirst() : on.value());
      }
    }
    return Optional.empty();
  }

  private static boolean isConditional(List<TypedStatement.Write> members) {
    return members.stream().anyMatch(member -> member.condition().isPresent());
  }
}
