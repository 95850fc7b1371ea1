package dev.cqlvet.rules.query;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.source.MappedText;
import java.util.List;

/** A query allows filtering and does not fix its partition key. */
public final class AllowFiltering extends Rule {
  public AllowFiltering() {
    super("allow-filtering", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (QueryRun query : program.queries()) {
      query
          .typed()
          .source()
          .allowFiltering()
          .filter(_ -> !mayFixPartition(query))
          .ifPresent(clause ->
              findings
                  .report(
                      query.span(clause),
                      "this query may read every partition of `"
                          + query.usage().name()
                          + "` to find its rows")
                  .label("with no fixed partition key")
                  .about(query)
                  .help(
                      "restrict the whole partition key, add an index, or keep a table whose key is what the query looks for"));
    }
  }

  /** Where the key is unknown, any column that is fixed may be it. */
  private static boolean mayFixPartition(QueryRun query) {
    List<String> fixed = query.listedColumns();
    return query.hasUnreadTest()
        || fixed.stream().anyMatch(MappedText::hasHole)
        || query.usage().partitionKey().map(fixed::containsAll).orElse(!fixed.isEmpty());
  }
}
