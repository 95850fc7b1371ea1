package dev.cqlvet.report.text;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import dev.cqlvet.analysis.fix.FileChange;
import dev.cqlvet.analysis.fix.Hunk;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * What fixes would change, as a unified diff. Without colour it is exact, for {@code git apply}.
 */
public final class DiffView {
  private static final int CONTEXT = 3;

  private DiffView() {}

  public static void write(List<FileChange> changes, Palette palette, Writer out)
      throws IOException {
    for (FileChange change : changes) {
      for (String line : diff(change)) {
        out.write(palette == Palette.PLAIN ? line + "\n" : painted(line, palette));
      }
    }
  }

  private static List<String> diff(FileChange change) {
    Patch<String> patch = new Patch<>();
    int shift = 0;
    for (Hunk hunk : change.hunks()) {
      int index = hunk.line() - 1;
      patch.addDelta(
          new ChangeDelta<>(
              new Chunk<>(index, diffLines(hunk.before())),
              new Chunk<>(index + shift, diffLines(hunk.after()))));
      shift += hunk.after().size() - hunk.before().size();
    }
    String path = Printable.line(change.file().path());
    // A tab ends a name that has spaces in it.
    String name = path.contains(" ") ? path + "\t" : path;
    List<String> original = diffLines(Hunk.lines(change.file().text()));
    return UnifiedDiffUtils.generateUnifiedDiff("a/" + name, "b/" + name, original, patch, CONTEXT);
  }

  private static List<String> diffLines(List<String> lines) {
    return lines.stream().map(DiffView::diffLine).toList();
  }

  private static String diffLine(String line) {
    return line.endsWith("\n")
        ? line.substring(0, line.length() - 1)
        : line + "\n\\ No newline at end of file";
  }

  private static String painted(String diffLine, Palette palette) {
    String line = diffLine.lines().findFirst().orElse("");
    String painted =
        switch (line.charAt(0)) {
          case '@' -> palette.paint(Style.CODE, line);
          case '-' -> palette.paint(Style.BAD, line);
          case '+' -> palette.paint(Style.GOOD, line);
          default -> Printable.line(line);
        };
    return painted + "\n";
  }
}
