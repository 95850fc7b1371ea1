package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.cql.ast.Relation;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Restriction;
import dev.cqlvet.semantics.value.Values;
import java.util.List;
import java.util.Optional;

/** Checks the WHERE clause that defines a materialized view. */
public final class ViewFilter {
  private ViewFilter() {}

  /** The tests of a view beyond IS NOT NULL; nothing if they no longer suit its base table. */
  public static Optional<List<Restriction>> of(Table.View view, Table base, Schema schema) {
    if (view.where().isBlank()) {
      return Optional.of(List.of());
    }
    if (!(Cql.parse("SELECT * FROM base WHERE " + view.where())
        instanceof Parsed.Valid(_, Statement.Select query, _, _))) {
      return Optional.empty();
    }
    Context context =
        new Context(
            Dialect.CASSANDRA_5,
            new Scope(schema, base.keyspace()),
            List.of(),
            Context.Partial.TRUSTED);
    try {
      return Optional.of(tests(restrictions(context, base, query.where())));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  /** The columns of the base table that the relations restrict. */
  public static List<Column> check(Context context, Table base, List<Relation> relations) {
    List<Restriction> all = restrictions(context, base, relations);
    List<Restriction> tests = tests(all);
    for (Restriction test : tests) {
      boolean special = test instanceof Restriction.OnToken || test.operator() == Operator.LIKE;
      if (special || test.value().contains(Expr.Bound.class::isInstance)) {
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
                + name(test.firstColumn())
                + ", which is outside the table's key, only with IS NOT NULL",
            "put the column in the view's key, and restrict it in the query");
      }
    }
    new WhereRules(context, base, tests).checkOverlaps();
    return all.stream().flatMap(restriction -> restriction.columns().stream()).toList();
  }

  private static List<Restriction> restrictions(
      Context context, Table base, List<Relation> relations) {
    return new Relations(context, base, new Values(context, base)).restrictions(relations);
  }

  private static List<Restriction> tests(List<Restriction> all) {
    return all.stream().filter(restriction -> restriction.operator() != Operator.IS_NOT).toList();
  }
}
