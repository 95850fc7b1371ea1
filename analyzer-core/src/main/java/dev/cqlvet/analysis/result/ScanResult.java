package dev.cqlvet.analysis.result;

import dev.cqlvet.source.Problem;
import java.util.List;

/**
 * Everything that a scan found. Each list is in a stable order.
 *
 * @param rules the rules that ran
 * @param findings those to show: at or above the chosen level, not suppressed, not in the baseline
 * @param statements every statement, understood or not
 * @param schema the assembled schema, as CQL
 * @param counts what the lists do not show
 * @param problems what kept files or parts of them from being analysed
 */
public record ScanResult(
    List<RuleInfo> rules,
    List<Finding> findings,
    List<ListedStatement> statements,
    String schema,
    Counts counts,
    List<Problem> problems) {

  public ScanResult {
    rules = List.copyOf(rules);
    findings = List.copyOf(findings);
    statements = List.copyOf(statements);
    problems = List.copyOf(problems);
  }

  /**
   * The figures of the summary line.
   *
   * @param files the CQL and Java files that were looked at
   * @param withoutTable statements whose table is not known in full, so that some checks were
   *     skipped
   * @param hidden the level of each finding that is below the chosen level
   * @param suppressed findings that a comment, an annotation or the settings suppress
   * @param baselined findings that the baseline accepts
   * @param staleBaseline entries of the baseline that match no finding
   */
  public record Counts(
      int files,
      int withoutTable,
      List<Level> hidden,
      int suppressed,
      int baselined,
      int staleBaseline) {
    public Counts {
      hidden = List.copyOf(hidden);
    }
  }

  public long count(Level level) {
    return findings.stream().filter(finding -> finding.level() == level).count();
  }

  public long count(ListedStatement.Status status) {
    return statements.stream().filter(statement -> statement.status() == status).count();
  }
}
