package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Alternatives;
import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.Options;
import dev.cqlvet.javasrc.library.spring.call.Packages;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Spring's description of the rows that a statement is about.
 *
 * @param where its criteria
 * @param columns those that are selected or deleted; none for all
 * @param order its ordering
 * @param limit its LIMIT
 * @param filtering its ALLOW FILTERING
 * @param options its other options
 */
public record Query(
    Criteria where,
    List<Term> columns,
    List<Term> order,
    Optional<Clause> limit,
    Optional<Clause> filtering,
    Options options)
    implements Value.Opaque {
  public static final Query ALL =
      new Query(
          Criteria.NONE, List.of(), List.of(), Optional.empty(), Optional.empty(), Options.NONE);
  public static final JavaType TYPE = JavaType.of(Packages.QUERY + ".Query");

  public static void declare(Library library) {
    library
        .family()
        .in(Packages.QUERY, "Query")
        .on("empty", _ -> ALL)
        .on("query and", change((query, call) -> query.and(Criteria.among(call))))
        .on("columns select", change((query, call) -> query.selecting(Terms.among(call))))
        .on("sort", change((query, call) -> query.ordered(Terms.ordering(call.argument(0)))))
        .on("limit", change((query, call) -> query.limited(call.given(0))))
        .on("withAllowFiltering", change((query, call) -> query.filtering(call.own())))
        .on("queryOptions", change((query, call) -> query.with(Options.in(call, call.given(0)))))
        .on("pageRequest pagingState", change((query, call) -> query.paged(call.given(0))));
    Terms.declare(library);
  }

  private static Library.Handler change(BiFunction<Query, Invocation, Query> change) {
    return Alternatives.split(call ->
        change.apply(call.isStatic() ? ALL : of(call, new Argument(call.self(), call.at())), call));
  }

  /** The query that an argument is. One that is not known may say anything. */
  public static Query of(Invocation call, Argument given) {
    return given.value() instanceof Query known
        ? known
        : ALL.and(Criteria.of(call, given)).with(Options.in(call, given));
  }

  @Override
  public JavaType type() {
    return TYPE;
  }

  public Query and(Criteria more) {
    return new Query(where.and(more), columns, order, limit, filtering, options);
  }

  Query selecting(List<Term> more) {
    List<Term> all = Stream.concat(columns.stream(), more.stream()).toList();
    return new Query(where, all, order, limit, filtering, options);
  }

  public Query ordered(List<Term> more) {
    List<Term> all = Stream.concat(order.stream(), more.stream()).toList();
    return new Query(where, columns, all, limit, filtering, options);
  }

  public Query limited(Clause count) {
    return new Query(where, columns, order, Optional.of(count), filtering, options);
  }

  /** To Spring, a limit of 0 is none. */
  private Query limited(Argument count) {
    return count.value().number().orElse(1) > 0
        ? limited(Clause.amount(count))
        : new Query(where, columns, order, Optional.empty(), filtering, options);
  }

  public Query filtering(Span at) {
    Optional<Clause> allowed = Optional.of(Clause.of(" ALLOW FILTERING", at));
    return new Query(where, columns, order, limit, allowed, options);
  }

  public Query with(Options more) {
    return new Query(where, columns, order, limit, filtering, options.and(more));
  }

  public Query paged(Argument page) {
    return with(
        Options.NONE.with(new Setting(Setting.Option.PAGING_STATE, page.value(), page.at())));
  }

  public Statement select(Crud crud) {
    return select(crud, spelled(columns, crud));
  }

  public Statement count(Crud crud) {
    return select(crud, List.of(Clause.of("count(1)", crud.at())));
  }

  public Statement exists(Crud crud) {
    return limited(Clause.of("1", crud.at())).select(crud);
  }

  private Statement select(Crud crud, List<Clause> selectors) {
    List<Clause> tail = new ArrayList<>();
    tail.add(Clause.list(" ORDER BY ", ", ", spelled(order, crud), crud.at()));
    tail.add(Clause.list(" LIMIT ", "", limit.stream().toList(), crud.at()));
    filtering.ifPresent(tail::add);
    return variant(crud, crud.select(selectors, relations(crud), tail, options));
  }

  public Statement update(Crud crud, Update update) {
    return variant(
        crud,
        crud.update(update.assignments(crud), relations(crud), update.options(crud).and(options)));
  }

  public Statement delete(Crud crud) {
    return variant(crud, crud.delete(spelled(columns, crud), relations(crud), options));
  }

  /**
   * Queries are put together under tests that need not be independent, so one form of a call is
   * held against it only if all are refused.
   */
  private static Statement variant(Crud crud, Statement statement) {
    return crud.call().machine().flow().guards().isEmpty()
        ? statement
        : statement.with(Statement.Gap.VARIANT);
  }

  private List<Clause> relations(Crud crud) {
    return where.clauses(column -> column.in(crud));
  }

  private static List<Clause> spelled(List<Term> terms, Crud crud) {
    return terms.stream().flatMap(term -> term.in(crud).stream()).toList();
  }
}
