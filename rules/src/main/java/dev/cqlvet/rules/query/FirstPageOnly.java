package dev.cqlvet.rules.query;

import dev.cqlvet.analysis.flow.Fate;
import dev.cqlvet.analysis.flow.Fates;
import dev.cqlvet.analysis.flow.Options;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Event.ResultUse;
import dev.cqlvet.javasrc.fact.Event.ResultUse.Use;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.Collections;
import java.util.List;

/** Only the current page of an asynchronous result is read, and there can be more. */
public final class FirstPageOnly extends Rule {
  private static final long DEFAULT_PAGE_SIZE = 5000;

  public FirstPageOnly() {
    super("first-page-only", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    Fates fates = new Fates();
    for (QueryRun query : program.queries()) {
      fates
          .of(query)
          .filter(fate -> !isPaged(query, fate))
          .flatMap(fate ->
              fate.uses(Use.FIRST_PAGE).stream().filter(page -> !isGlance(page, fate)).findFirst())
          .filter(_ -> isUnbounded(query) && !fitsInPage(program, query))
          .ifPresent(page -> report(query, page, findings));
    }
  }

  private static boolean isPaged(QueryRun query, Fate fate) {
    return !fate.uses(Use.PAGED).isEmpty()
        || query.setting(Setting.Option.PAGING_STATE).isPresent()
        || fate.uses(Use.RETURNED, Use.HANDED_ON).stream()
            .anyMatch(use -> use.result().type().simpleName().contains("Async"));
  }

  /** The first page is enough to tell whether there is any row. */
  private static boolean isGlance(ResultUse page, Fate fate) {
    List<ResultUse> uses = fate.uses(Use.TESTED, Use.RETURNED, Use.HANDED_ON, Use.LOGGED);
    List<ResultUse> asked =
        uses.stream().filter(use -> use.result().aspect() == Value.Result.Aspect.EXISTS).toList();
    return asked.stream()
        .anyMatch(use ->
            use.at().contains(page.at()) || (asked.equals(uses) && use.use() == Use.RETURNED));
  }

  private static boolean isUnbounded(QueryRun query) {
    TypedStatement.Select select = query.typed();
    boolean aggregates = select.groupBy().isEmpty() && select.aggregates();
    boolean fewPerPartition = select.source().distinct() || select.perPartitionLimit().isPresent();
    List<String> open = openKey(query);
    if (aggregates || query.hasUnreadTest()) {
      return false;
    }
    return fewPerPartition
        ? query.usage().partitionKey().filter(key -> !Collections.disjoint(key, open)).isPresent()
        : select.where().isEmpty() || !open.isEmpty();
  }

  /** The key columns whose values the query does not list. */
  private static List<String> openKey(QueryRun query) {
    List<String> listed = query.listedColumns();
    return query.usage().primaryKey().stream().filter(column -> !listed.contains(column)).toList();
  }

  /** A limit or a page size that is known only at run time may well fit. */
  private static boolean fitsInPage(Program program, QueryRun query) {
    long page =
        Options.effective(program, query, Setting.Option.PAGE_SIZE)
            .map(size -> size.value().number().orElse(Long.MAX_VALUE - 1))
            .orElse(DEFAULT_PAGE_SIZE);
    long rows =
        query
            .typed()
            .limit()
            .map(limit -> query.argument(limit).value().number().orElse(0))
            .orElse(Long.MAX_VALUE);
    return page <= 0 || page == Integer.MAX_VALUE || rows <= page;
  }

  private static void report(QueryRun query, ResultUse page, Findings findings) {
    findings
        .report(
            page.at(),
            "only the first page of this query on `%s` is read, so further rows are left out"
                .formatted(query.usage().name()))
        .label("one page")
        .about(query)
        .help(
            "fetch the next page while `hasMorePages()`, or give the query a LIMIT within the page size")
        .demo(() -> PagingDemo.of(query, openKey(query)));
  }
}
