package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.typed.Scalar;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.source.MappedText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What holds for the WHERE clause of every kind of statement. */
final class WhereRules {

  private final Context context;
  private final Table table;
  private final WhereClause where;

  WhereRules(Context context, Table table, List<Restriction> restrictions) {
    this.context = context;
    this.table = table;
    this.where = new WhereClause(table, restrictions);
  }

  /** Checks the restrictions of a statement that runs, unlike those that define a view. */
  WhereClause check() {

    for (Restriction restriction : where.all()) {
      if (restriction.operator() == Operator.IS_NOT) {
        throw invalid(
            restriction.range(),
            "IS NOT NULL can only define a materialized view",
            "remove it, and skip the nulls in the application");
      }
      if (!context.allows(Leniency.NULL_IN_WHERE)) {
        checkNulls(restriction);
      }
    }
    if (!context.allows(Leniency.FREE_QUERIES)) {
      checkOverlaps();
    }
    if (where.missing(table.partitionKey()).isEmpty()) {
      requireSize(where.partition(), table.partitionKey().size() == 1 ? 1 : 0);
    }
    return where;
  }

  /** Checks the clustering values of a write, which unlike those of a query are stored. */
  void checkStoredKey(TypedStatement.Write.Kind kind) {
    boolean single = table.options().compactStorage() && table.clustering().size() == 1;
    if (single || kind != TypedStatement.Write.Kind.DELETE) {
      requireSize(where.clustering(), single ? 1 : 0);
    }
  }

  /**
   * A column may have a lower and an upper bound, or several tests of its elements; else one test.
   */
  void checkOverlaps() {
    if (where.all().size() < 2) {
      return;
    }
    checkOverlaps(where.tokens(), "the token of ");
    checkOverlaps(
        where.all().stream().filter(test -> !(test instanceof Restriction.OnToken)).toList(), "");
  }

  private static void checkOverlaps(List<Restriction> restrictions, String aspect) {
    Map<String, List<Restriction>> earlier = new HashMap<>();
    for (Restriction restriction : restrictions) {
      for (Column column : restriction.columns()) {
        List<Restriction> before = earlier.computeIfAbsent(column.name(), _ -> new ArrayList<>());
        for (Restriction other : before) {
          if (!MappedText.hasHole(column.name())
              && !other.range().equals(restriction.range())
              && !combine(other, restriction)) {
            throw invalid(
                restriction.range(),
                aspect + name(column) + " is restricted twice",
                "give it one value, one IN, or one lower and one upper bound that start at the same column");
          }
        }
        if (before.size() < 2) {
          before.add(restriction);
        }
      }
    }
  }

  private static boolean combine(Restriction one, Restriction other) {
    if (one.operator().isSlice() && other.operator().isSlice()) {
      return one.firstColumn().equals(other.firstColumn())
          && one.operator().isLowerBound() != other.operator().isLowerBound();
    }
    return one.looksInside() && other.looksInside();
  }

  private void checkNulls(Restriction restriction) {
    for (Expr value : values(restriction)) {
      if (isNull(value)
          && !restriction.columns().isEmpty()
          && !takesNull(restriction)
          && !mayBePassedOver(restriction)) {
        Column column = restriction.firstColumn();
        throw invalid(
            value.source().range(),
            column.isPrimaryKey()
                ? name(column) + " is in the primary key, and cannot be null"
                : "WHERE cannot compare " + name(column) + " with null",
            "give it a value");
      }
    }
  }

  /** A filter does not look inside IN, and nothing looks at the bound of a run of rows. */
  private boolean takesNull(Restriction restriction) {
    if (!(restriction instanceof Restriction.OnColumn on)) {
      return false;
    }
    boolean unknown = on.column().role() == Column.Role.UNKNOWN;
    boolean filtered = isFilter(on);
    return on.isIn()
        ? unknown || filtered
        : on.operator().isSlice() && (unknown || (on.column().isClustering() && !filtered));
  }

  /** After an empty IN, the server looks at no later column of the key. */
  private boolean mayBePassedOver(Restriction restriction) {
    int place = table.columns().indexOf(restriction.firstColumn());
    return (where.isOpen() || !isFilter(restriction))
        && where.all().stream()
            .filter(other -> other.mayListNothing() && !other.columns().isEmpty())
            .anyMatch(other -> place < 0 || table.columns().indexOf(other.firstColumn()) < place);
  }

  private boolean isFilter(Restriction restriction) {
    return where.others().contains(restriction) || where.scattered().contains(restriction);
  }

  /** The single values that a restriction compares columns with. */
  private static List<Expr> values(Restriction restriction) {
    Expr whole = restriction.value();
    List<Expr> rows = whole.source() instanceof Term.Choices ? whole.children() : List.of(whole);
    return restriction instanceof Restriction.OnTuple
        ? rows.stream().flatMap(row -> row.children().stream()).toList()
        : rows;
  }

  private static void requireSize(List<Restriction> key, int least) {
    int total = 0;
    for (Restriction part : key) {
      int longest = 0;
      for (Expr value : part.enumerates() ? values(part) : List.<Expr>of()) {
        int bytes = size(value);
        longest = Math.max(longest, bytes);
        if (bytes < least) {
          throw invalid(
              value.source().range(),
              "the key " + name(part.firstColumn()) + " cannot be empty",
              "give it a value");
        }
        if (total + bytes > Table.MAX_KEY_BYTES) {
          throw invalid(
              value.source().range(),
              "this value makes the key longer than " + Table.MAX_KEY_BYTES + " bytes",
              "use a hash of it as the key");
        }
      }
      total += longest;
    }
  }

  /** Arithmetic and conversions give null for null. */
  private static boolean isNull(Expr value) {
    return value instanceof Expr.Null
        || (value instanceof Expr.Call call
            && !call.function().contains(".")
            && !call.function().startsWith("mask_")
            && !call.function().startsWith("collection_")
            && !call.function().equals("to_json")
            && call.arguments().stream().anyMatch(WhereRules::isNull));
  }

  /** The bytes of a text or blob; 1 for anything else. */
  private static int size(Expr value) {
    return switch (value) {
      case Expr.Constant(Scalar.Text(String text), _, _) ->
          text.getBytes(StandardCharsets.UTF_8).length;
      case Expr.Constant(Scalar.Bytes(String hex), _, _) -> hex.length() / 2;
      case Expr.Constant(Scalar.Empty _, _, _) -> 0;
      case Expr.Call call
          when call.function().startsWith("blob_as_") || call.function().endsWith("_as_blob") ->
          size(call.arguments().getFirst());
      default -> 1;
    };
  }
}
