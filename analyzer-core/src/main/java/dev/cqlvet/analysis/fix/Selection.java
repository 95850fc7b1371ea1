package dev.cqlvet.analysis.fix;

import static java.util.Comparator.comparing;

import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Fix.Edit;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Fixes that can be applied together. Of two that collide the first is taken, and taken whole. */
final class Selection {
  private final NavigableSet<Edit> edits = new TreeSet<>(comparing(Edit::span));
  private final List<Fix> fixes = new ArrayList<>();

  Selection(List<Fix> candidates) {
    for (Fix fix : candidates) {
      if (fix.edits().stream().allMatch(this::fits)) {
        edits.addAll(fix.edits());
        fixes.add(fix);
      }
    }
  }

  /** The candidates that were taken. */
  List<Fix> fixes() {
    return fixes;
  }

  List<FileChange> changes() {
    return FileChange.of(edits);
  }

  /** Two findings may ask for one and the same edit, which is then made once. */
  private boolean fits(Edit edit) {
    Edit earlier = edits.floor(edit);
    return edit.equals(earlier) || !(touch(earlier, edit) || touch(edit, edits.higher(edit)));
  }

  /** Edits that only meet collide too: neither was written with the other's text beside it. */
  private static boolean touch(@Nullable Edit earlier, @Nullable Edit later) {
    if (earlier == null || later == null) {
      return false;
    }
    Span first = earlier.span();
    return first.file().equals(later.span().file()) && later.span().start() <= first.end();
  }
}
