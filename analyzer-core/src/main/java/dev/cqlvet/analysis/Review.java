package dev.cqlvet.analysis;

import dev.cqlvet.analysis.assembly.Faults;
import dev.cqlvet.analysis.model.Program;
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

/** Runs the rules side by side, and makes one finding of each defect. */
final class Review {
  private record Subject(String rule, Span statement) {}

  private final Faults faults;
  private final Workers workers;
  private final SharedText sharedText;
  private final IdentityHashMap<Finding, Defect> defects = new IdentityHashMap<>();
  private final List<Finding> findings = new ArrayList<>();

  Review(Program program, List<Rule> rules, Settings settings, Faults faults, Workers workers) {
    this.faults = faults;
    this.workers = workers;
    this.sharedText = new SharedText(program.statements());
    List<List<Defect>> byRule =
        workers.map(
            rules,
            rule ->
                settings.levelOf(rule).map(level -> run(rule, level, program)).orElseGet(List::of));
    for (Defect defect : withoutSuperseded(byRule.stream().flatMap(List::stream).toList())) {
      Finding finding = defect.finding();
      defects.put(finding, defect);
      findings.add(finding);
    }
    findings.sort(Comparator.comparing(finding -> finding.primary().span()));
  }

  /** In order of place, not yet demonstrated. */
  List<Finding> findings() {
    return findings;
  }

  /** Those that their demonstrations do not refute, each as it is shown. */
  List<Finding> demonstrate(List<Finding> wanted) {
    return workers.map(wanted, this::demonstrate).stream().flatMap(Optional::stream).toList();
  }

  private Optional<Finding> demonstrate(Finding finding) {
    Defect defect = defects.get(finding);
    return defect == null ? Optional.of(finding) : defect.demonstrated().map(sharedText::guard);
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
    Map<Span, List<Draft>> byStart = new LinkedHashMap<>();
    for (Draft draft : reports.drafts()) {
      Span start = draft.at().file().span(draft.at().start(), draft.at().start());
      byStart.computeIfAbsent(start, _ -> new ArrayList<>()).add(draft);
    }
    return byStart.values().stream()
        .map(drafts -> new Defect(rule, level, drafts, faults))
        .toList();
  }

  private static List<Defect> withoutSuperseded(List<Defect> all) {
    Map<Subject, List<Defect>> claims = new HashMap<>();
    for (Defect defect : all) {
      for (String vaguer : defect.rule().supersedes()) {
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
                        .getOrDefault(new Subject(defect.rule().id(), statement), List.of())
                        .stream())
                .noneMatch(claim -> claim.demonstrated().isPresent()))
        .toList();
  }
}
