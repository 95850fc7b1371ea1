package dev.cqlvet.analysis.suppress;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.suppress.Directive.Lines;
import dev.cqlvet.analysis.suppress.Directive.WholeFile;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds the findings that a directive covers. */
final class FindingIndex {
  private record Key(SourceFile file, String rule) {}

  private final Map<Key, NavigableMap<Integer, List<Finding>>> byPrimaryLine = new HashMap<>();
  private final Map<Key, NavigableMap<Integer, List<Finding>>> byRelatedLine = new HashMap<>();

  FindingIndex(List<Finding> findings) {
    for (Finding finding : findings) {
      add(byPrimaryLine, finding.primary().span(), finding);
      for (Label related : finding.related()) {
        add(byRelatedLine, related.span(), finding);
      }
    }
  }

  private static void add(
      Map<Key, NavigableMap<Integer, List<Finding>>> index, Span span, Finding finding) {
    List<Finding> onLine =
        index
            .computeIfAbsent(new Key(span.file(), finding.rule().id()), _ -> new TreeMap<>())
            .computeIfAbsent(span.line(), _ -> new ArrayList<>());
    if (onLine.isEmpty() || !onLine.getLast().equals(finding)) {
      onLine.add(finding);
    }
  }

  /**
   * The findings of a rule that point at the directive's code. Failing those, the ones with a
   * related location there, such as where the statement is run. A line that several findings refer
   * to, such as a shared wrapper, does not count: a comment there would hide every future one too.
   */
  List<Finding> covered(Directive directive, String rule) {
    List<Finding> direct =
        within(byPrimaryLine, directive, rule).stream().flatMap(List::stream).toList();
    if (!direct.isEmpty() || directive.reach() instanceof WholeFile) {
      return direct;
    }
    return within(byRelatedLine, directive, rule).stream()
        .filter(onLine -> onLine.size() == 1)
        .map(List::getFirst)
        .toList();
  }

  /** Whether any finding of the rule has a related location in the directive's code. */
  boolean refersTo(Directive directive, String rule) {
    return !within(byRelatedLine, directive, rule).isEmpty();
  }

  private static Collection<List<Finding>> within(
      Map<Key, NavigableMap<Integer, List<Finding>>> index, Directive directive, String rule) {
    NavigableMap<Integer, List<Finding>> byLine =
        index.getOrDefault(
            new Key(directive.written().file(), rule), Collections.emptyNavigableMap());
    return switch (directive.reach()) {
      case WholeFile _ -> byLine.values();
      case Lines(int first, int last) -> byLine.subMap(first, true, last, true).values();
    };
  }
}
