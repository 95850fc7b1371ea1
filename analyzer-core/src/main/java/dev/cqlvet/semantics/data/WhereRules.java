package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import dev.cqlvet.source.MappedText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What holds for the WHERE clause of every kind of statement. */
final class WhereRules {
  private static final int MAX_KEY_BYTES = 65_535;

  private WhereRules() {}

  /** Checks the restrictions of a statement that runs, unlike those that define a view. */
  static WhereClause check(Context context, Table table, List<Restriction> restrictions) {
    for (Restriction restriction : restrictions) {
      if (restriction.operator() == Operator.IS_NOT) {
        throw invalid(
            restriction.range(),
            "IS NOT NULL can only define a materialized view",
            "remove it, and skip the nulls in the application");
      }
      if (!context.allows(Leniency.NULL_IN_WHERE)) {
        checkValue(table, restriction, restriction.value());
      }
    }
    if (!context.allows(Leniency.FREE_QUERIES)) {
      checkOverlaps(restrictions);
    }
    return new WhereClause(table, restrictions);
  }

  /**
   * A column may have a lower and an upper bound, or several tests of its elements; else one test.
   */
  static void checkOverlaps(List<Restriction> restrictions) {
    Map<String, List<Restriction>> earlier = new HashMap<>();
    for (Restriction restriction : restrictions) {
      for (Column column : restriction.columns()) {
        String subject =
            restriction instanceof Restriction.OnToken
                ? "the token of " + name(column)
                : name(column);
        List<Restriction> before = earlier.computeIfAbsent(subject, _ -> new ArrayList<>());
        boolean vague = column.name().indexOf(MappedText.HOLE) >= 0;
        if (!vague
            && !before.stream()
                .allMatch(other ->
                    other.range().equals(restriction.range()) || combine(other, restriction))) {
          throw invalid(
              restriction.range(),
              subject + " is restricted twice",
              "give it one value, one IN, or one lower and one upper bound that start at the same column");
        }
        if (before.size() < 2) {
          before.add(restriction);
        }
      }
    }
  }

  private static boolean combine(Restriction one, Restriction other) {
    if (one.operator().isSlice() && other.operator().isSlice()) {
      return WhereClause.first(one).equals(WhereClause.first(other))
          && one.operator().isLowerBound() != other.operator().isLowerBound();
    }
    return WhereClause.isContains(one) && WhereClause.isContains(other);
  }

  private static void checkValue(Table table, Restriction restriction, Expr value) {
    if (value instanceof Expr.Null && !restriction.columns().isEmpty()) {
      Column column = WhereClause.first(restriction);
      throw invalid(
          value.source().range(),
          column.isPrimaryKey()
              ? name(column) + " is in the primary key, and cannot be null"
              : "WHERE cannot compare " + name(column) + " with null",
          "give it a value");
    }
    boolean ofColumns =
        restriction instanceof Restriction.OnTuple
            && value.type() instanceof CqlType.TupleType tuple
            && tuple.elements().equals(restriction.columns().stream().map(Column::type).toList());
    if (value.source() instanceof Term.Choices || ofColumns) {
      value.children().forEach(part -> checkValue(table, restriction, part));
    } else if (value instanceof Expr.Constant constant
        && restriction instanceof Restriction.OnColumn on
        && on.column().isPrimaryKey()
        && WhereClause.enumerates(on)) {
      checkKeySize(table, on.column(), constant);
    }
  }

  private static void checkKeySize(Table table, Column column, Expr.Constant value) {
    int bytes =
        switch (value.value()) {
          case Scalar.Text(String text) -> text.getBytes(StandardCharsets.UTF_8).length;
          case Scalar.Bytes(String hex) -> hex.length() / 2;
          case Scalar.Empty _ -> 0;
          default -> 1;
        };
    if (bytes == 0 && table.partitionKey().equals(List.of(column))) {
      throw invalid(
          value.source().range(),
          "the partition key " + name(column) + " cannot be empty",
          "give it a value");
    }
    if (bytes > MAX_KEY_BYTES) {
      throw invalid(
          value.source().range(),
          "this value of "
              + name(column)
              + " has "
              + bytes
              + " bytes, but a key may have "
              + MAX_KEY_BYTES,
          "use a hash of it as the key");
    }
  }
}
