package dev.cqlvet.analysis;

import dev.cqlvet.analysis.assembly.Faults;
import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the rules, and makes one finding of each defect. */
final class Review {
  /** How many reports of one defect are tried before it counts as refuted. */
  private static final int ATTEMPTS = 4;

  private record Subject(String rule, Span statement) {}

  private final Faults faults;
  private final SharedText sharedText;
  private final IdentityHashMap<Finding, Defect> defects = new IdentityHashMap<>();
  private final List<Finding> findings = new ArrayList<>();

  Review(Program program, List<Rule> rules, Settings settings, Faults faults) {
    this.faults = faults;
    this.sharedText = new SharedText(program.statements());
    List<Defect> all = new ArrayList<>();
    for (Rule rule : rules) {
      settings.levelOf(rule).ifPresent(level -> all.addAll(run(rule, level, program)));
    }
    for (Defect defect : withoutSuperseded(all)) {
      Finding finding = defect.finding(defect.reports.getFirst());
      defects.put(finding, defect);
      findings.add(finding);
    }
    findings.sort(Comparator.comparing(finding -> finding.primary().span()));
  }

  /** In order of place, not yet demonstrated. */
  List<Finding> findings() {
    return findings;
  }

  /** The finding with its demonstration; empty if that refutes it. */
  Optional<Finding> demonstrate(Finding finding) {
    Defect defect = defects.get(finding);
    return defect == null ? Optional.of(finding) : defect.demonstrated();
  }

  private List<Defect> run(Rule rule, Level level, Program program) {
    Findings reports = new Findings();
    faults.attempt(
        ".",
        "running " + rule.id(),
        () -> {
          rule.check(program, reports);
          return reports;
        });
    Map<Span, Defect> byStart = new LinkedHashMap<>();
    for (Draft draft : reports.drafts()) {
      Span start = draft.at().file().span(draft.at().start(), draft.at().start());
      byStart.computeIfAbsent(start, _ -> new Defect(rule, level)).reports.add(draft);
    }
    return List.copyOf(byStart.values());
  }

  private static List<Defect> withoutSuperseded(List<Defect> all) {
    Map<Subject, List<Defect>> claims = new HashMap<>();
    for (Defect defect : all) {
      for (String vaguer : defect.rule.supersedes()) {
        for (Span statement : defect.subjects()) {
          claims
              .computeIfAbsent(new Subject(vaguer, statement), _ -> new ArrayList<>())
              .add(defect);
        }
      }
    }
    return all.stream()
        .filter(defect ->
            defect.subjects().stream()
                .flatMap(statement ->
                    claims
                        .getOrDefault(new Subject(defect.rule.id(), statement), List.of())
                        .stream())
                .noneMatch(claim -> claim.demonstrated().isPresent()))
        .toList();
  }

  /** The reports of one rule that start at one place. */
  private final class Defect {
    private final Rule rule;
    private final Level level;
    private final List<Draft> reports = new ArrayList<>();
    private @Nullable List<Finding> standing;

    Defect(Rule rule, Level level) {
      this.rule = rule;
      this.level = level;
    }

    List<Span> subjects() {
      return reports.stream().flatMap(report -> report.subjects().stream()).distinct().toList();
    }

    Finding finding(Draft report) {
      return sharedText.guard(report.toFinding(rule, level));
    }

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
      Finding finding = finding(report);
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
}
