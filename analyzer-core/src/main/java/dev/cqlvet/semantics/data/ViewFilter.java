package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.value.Values;
import java.util.List;

/** Checks the WHERE clause that defines a materialized view. */
public final class ViewFilter {
  private ViewFilter() {}

  /** The columns of the base table that the relations restrict. */
  public static List<Column> check(Context context, Table base, List<Relation> relations) {
    List<Restriction> all =
        relations.stream()
            .map(new Relations(context, base, new Values(context, base))::restriction)
            .toList();
    List<Restriction> tests =
        all.stream().filter(restriction -> restriction.operator() != Operator.IS_NOT).toList();
    for (Restriction test : tests) {
      boolean special = test instanceof Restriction.OnToken || test.operator() == Operator.LIKE;
      if (special || test.value().flatten().anyMatch(Expr.Bound.class::isInstance)) {
        throw invalid(
            test.range(),
            "a view's WHERE cannot use token(), LIKE or markers",
            "compare key columns with constants");
      }
      if (!context.allows(Leniency.OLD_FORMS)
          && test.columns().stream().anyMatch(column -> base.values().contains(column))) {
        throw invalid(
            test.range(),
            "a view can test "
                + name(WhereClause.first(test))
                + ", which is outside the table's key, only with IS NOT NULL",
            "put the column in the view's key, and restrict it in the query");
      }
    }
    new WhereRules(context, base, tests).checkOverlaps();
    return all.stream().flatMap(restriction -> restriction.columns().stream()).toList();
  }
}
