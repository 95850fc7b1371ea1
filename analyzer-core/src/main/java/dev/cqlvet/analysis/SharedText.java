package dev.cqlvet.analysis;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Knows the Java literals that are part of several statements, which a fix of one must not edit.
 */
final class SharedText {
  private final NavigableSet<Span> shared = new TreeSet<>();

  SharedText(List<Written> statements) {
    Map<Span, Written> owners = new HashMap<>();
    for (Written statement : statements) {
      if (statement.source().home() == Written.Home.JAVA) {
        for (MappedText.Piece piece : statement.text().pieces()) {
          if (piece instanceof MappedText.Verbatim(Span span)
              && !owners.computeIfAbsent(span, _ -> statement).equals(statement)) {
            shared.add(span);
          }
        }
      }
    }
  }

  /** The finding, without its fix if that would change another statement too. */
  Finding guard(Finding finding) {
    return finding.fix().stream().flatMap(fix -> fix.edits().stream()).anyMatch(this::isShared)
        ? finding.withoutFix()
        : finding;
  }

  private boolean isShared(Fix.Edit edit) {
    Span place = edit.span();
    Span piece = shared.floor(place.file().span(place.start(), Integer.MAX_VALUE));
    return piece != null && piece.contains(place);
  }
}
