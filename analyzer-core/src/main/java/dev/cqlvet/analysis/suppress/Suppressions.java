package dev.cqlvet.analysis.suppress;

import static java.util.Comparator.comparing;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.analysis.suppress.Directive.WholeFile;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Applies a project's suppressions to the findings of one scan. */
public final class Suppressions {
  /** The id of the rule whose findings are made here, since they depend on all the others. */
  public static final String UNUSED = "unused-suppression";

  /**
   * What is left.
   *
   * @param kept the findings that stand, with those about unused suppressions, in order of place
   * @param suppressed how many do not
   */
  public record Result(List<Finding> kept, int suppressed) {}

  private final Settings settings;
  private final Map<String, RuleInfo> rules = new LinkedHashMap<>();
  private final Optional<UnusedFindings> wording;

  /**
   * Prepares for a scan.
   *
   * @param rules every rule, also those that are off
   */
  public Suppressions(Settings settings, List<? extends RuleInfo> rules) {
    this.settings = settings;
    rules.forEach(rule -> this.rules.put(rule.id(), rule));
    this.wording =
        Optional.ofNullable(this.rules.get(UNUSED))
            .flatMap(rule ->
                settings
                    .levelOf(rule)
                    .map(level -> new UnusedFindings(rule, level, this.rules.keySet())));
  }

  /**
   * Sorts out the findings that are suppressed.
   *
   * @param findings all of them, at any level and in any file
   * @param files where else to look for suppressions than in the files that findings point into
   * @param reported the paths whose findings are wanted; the result has no others
   */
  public Result apply(
      List<Finding> findings, Collection<SourceFile> files, Predicate<String> reported) {
    List<Directive> directives = directives(findings, files);
    List<Finding> all = new ArrayList<>(findings);
    Set<Finding> suppressed = Collections.newSetFromMap(new IdentityHashMap<>());
    if (!directives.isEmpty()) {
      FindingIndex index = new FindingIndex(findings);
      List<Finding> unused = new ArrayList<>();
      for (Directive directive : directives) {
        suppressed.addAll(covered(directive, index));
        wording.ifPresent(words -> unused.addAll(unused(directive, index, words)));
      }
      FindingIndex unusedIndex = new FindingIndex(unused);
      for (Directive directive : directives) {
        if (directive.rules().stream().map(Directives::id).anyMatch(UNUSED::equals)) {
          suppressed.addAll(unusedIndex.covered(directive, UNUSED));
        }
      }
      all.addAll(unused);
    }
    all.removeIf(finding -> !reported.test(path(finding)));
    List<Finding> kept =
        all.stream()
            .filter(finding -> !suppressed.contains(finding))
            .filter(finding -> !settings.isIgnored(path(finding), finding.rule().id()))
            .sorted(comparing(finding -> finding.primary().span()))
            .toList();
    return new Result(kept, all.size() - kept.size());
  }

  private List<Directive> directives(List<Finding> findings, Collection<SourceFile> files) {
    Set<SourceFile> searched = new LinkedHashSet<>(files);
    for (Finding finding : findings) {
      searched.add(finding.primary().span().file());
      finding.related().stream().map(Label::span).map(Span::file).forEach(searched::add);
    }
    return searched.stream().flatMap(file -> Directives.in(file, rules.keySet()).stream()).toList();
  }

  private List<Finding> covered(Directive directive, FindingIndex index) {
    Collection<String> ids =
        isBlanket(directive)
            ? rules.keySet()
            : directive.rules().stream().map(Directives::id).toList();
    return ids.stream().flatMap(id -> index.covered(directive, id).stream()).toList();
  }

  private List<Finding> unused(Directive directive, FindingIndex index, UnusedFindings words) {
    if (isBlanket(directive)) {
      return covered(directive, index).isEmpty()
          ? List.of(words.nothingInFile(directive))
          : List.of();
    }
    if (directive.rules().isEmpty()) {
      return List.of(words.namesNoRule(directive));
    }
    List<Finding> unused = new ArrayList<>();
    for (Span name : directive.rules()) {
      String id = Directives.id(name);
      RuleInfo rule = rules.get(id);
      if (rule == null) {
        unused.add(words.unknownRule(name));
      } else if (hasRun(rule) && index.covered(directive, id).isEmpty()) {
        unused.add(
            index.refersTo(directive, id)
                ? words.misplaced(name)
                : words.matchesNothing(directive, name));
      }
    }
    return List.copyOf(unused);
  }

  private boolean hasRun(RuleInfo rule) {
    return settings.levelOf(rule).isPresent() && !rule.id().equals(UNUSED);
  }

  private static boolean isBlanket(Directive directive) {
    return directive.rules().isEmpty() && directive.reach() instanceof WholeFile;
  }

  private static String path(Finding finding) {
    return finding.primary().span().file().path();
  }
}
