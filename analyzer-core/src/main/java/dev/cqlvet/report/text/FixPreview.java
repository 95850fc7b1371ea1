package dev.cqlvet.report.text;

import dev.cqlvet.analysis.fix.FileChange;
import dev.cqlvet.analysis.fix.Hunk;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Passwords;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One line of the small diff that is shown with a finding.
 *
 * @param role what the line is
 * @param text the code after a minus or a plus, or a path
 */
public record FixPreview(Role role, String text) {
  private static final int LONGEST_LINE = 300;

  /** The sorts of line. */
  public enum Role {
    FILE,
    REMOVED,
    ADDED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The lines that a fix changes; none if they are too long to read.
   *
   * @param shown the file that the reader is looking at, which needs no naming
   */
  public static List<FixPreview> of(Fix fix, SourceFile shown) {
    if (!fix.edits().stream().allMatch(edit -> isOnShortLine(edit.span()))) {
      return List.of();
    }
    List<FixPreview> lines = new ArrayList<>();
    List<FileChange> changes = FileChange.of(fix.edits());
    for (FileChange change : changes) {
      if (changes.size() > 1 || !change.file().equals(shown)) {
        lines.add(new FixPreview(Role.FILE, change.file().path()));
      }
      for (Hunk hunk : change.hunks().stream().map(Hunk::unindented).toList()) {
        hunk.before()
            .forEach(line -> lines.add(new FixPreview(Role.REMOVED, "- " + Passwords.hide(line))));
        hunk.after()
            .forEach(line -> lines.add(new FixPreview(Role.ADDED, "+ " + Passwords.hide(line))));
      }
    }
    return List.copyOf(lines);
  }

  private static boolean isOnShortLine(Span span) {
    Span line = span.file().line(span.line());
    return line.end() - line.start() <= LONGEST_LINE;
  }
}
