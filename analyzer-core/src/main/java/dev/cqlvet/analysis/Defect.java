package dev.cqlvet.analysis;

import dev.cqlvet.analysis.assembly.Faults;
import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The reports of one rule that start at one place, which make one finding. */
final class Defect {
  /** How many of its reports are tried before it counts as refuted. */
  private static final int ATTEMPTS = 4;

  private final Rule rule;
  private final Level level;
  private final List<Draft> reports;
  private final Faults faults;
  private @Nullable List<Finding> standing;

  Defect(Rule rule, Level level, List<Draft> reports, Faults faults) {
    this.rule = rule;
    this.level = level;
    this.reports = reports;
    this.faults = faults;
  }

  Rule rule() {
    return rule;
  }

  /** The origins of the statements at fault. */
  List<Span> subjects() {
    return reports.stream().flatMap(report -> report.subjects().stream()).distinct().toList();
  }

  /** Its first report, not yet demonstrated. */
  Finding finding() {
    return reports.getFirst().toFinding(rule, level);
  }

  /** The first report that its demonstration does not refute. */
  Optional<Finding> demonstrated() {
    if (standing == null) {
      standing =
          reports.stream()
              .limit(ATTEMPTS)
              .map(this::demonstrate)
              .flatMap(Optional::stream)
              .limit(1)
              .toList();
    }
    return standing.stream().findFirst();
  }

  private Optional<Finding> demonstrate(Draft report) {
    Finding finding = report.toFinding(rule, level);
    if (report.demo().isEmpty()) {
      return Optional.of(finding);
    }
    return faults
        .attempt(
            report.at().file().path(),
            "demonstrating " + rule.id(),
            () -> Demo.run(report.demo().get(), report.at()))
        .orElse(Optional.of(new Demonstration.NotRun("cqlvet failed on it")))
        .map(finding::with);
  }
}
