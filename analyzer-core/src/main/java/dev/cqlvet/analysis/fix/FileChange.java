package dev.cqlvet.analysis.fix;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cqlvet.analysis.result.Fix.Edit;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * The edits to one file.
 *
 * @param file its text as it was scanned
 * @param edits in order of place; they do not overlap, and break lines as the file does
 */
public record FileChange(SourceFile file, List<Edit> edits) {
  /** Sorts edits that do not overlap by their files. */
  public static List<FileChange> of(Collection<Edit> edits) {
    return edits.stream()
        .sorted(comparing(Edit::span))
        .map(FileChange::withTheLineEndingOfItsFile)
        .collect(groupingBy(edit -> edit.span().file(), LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .map(entry -> new FileChange(entry.getKey(), List.copyOf(entry.getValue())))
        .toList();
  }

  private static Edit withTheLineEndingOfItsFile(Edit edit) {
    SourceFile file = edit.span().file();
    // The last line has no ending to go by.
    int line = Math.max(1, Math.min(edit.span().line(), file.lineCount() - 1));
    return file.text().startsWith("\r\n", file.line(line).end())
        ? new Edit(edit.span(), edit.replacement().replace("\r\n", "\n").replace("\n", "\r\n"))
        : edit;
  }

  /** The lines that change. */
  public List<Hunk> hunks() {
    List<Hunk> hunks = new ArrayList<>();
    for (int next = 0; next < edits.size(); ) {
      int first = next;
      int from = file.text().lastIndexOf('\n', edits.get(first).span().start() - 1) + 1;
      int to = from;
      do {
        int end = edits.get(next++).span().end();
        to = end < to ? to : Hunk.endOfLine(file.text(), end);
      } while (next < edits.size() && edits.get(next).span().start() <= to);
      hunks.add(hunk(from, to, edits.subList(first, next)));
    }
    return hunks;
  }

  private Hunk hunk(int from, int to, List<Edit> within) {
    List<String> before = Hunk.lines(file.text().substring(from, to));
    List<String> after = Hunk.lines(edited(from, to, within));
    // Where whole lines come or go, the line after them is untouched.
    if (!before.isEmpty() && !after.isEmpty() && before.getLast().equals(after.getLast())) {
      before.removeLast();
      after.removeLast();
    }
    return new Hunk(file.position(from).line(), before, after);
  }

  private String edited(int from, int to, List<Edit> within) {
    StringBuilder edited = new StringBuilder();
    int kept = from;
    for (Edit edit : within) {
      edited.append(file.text(), kept, edit.span().start()).append(edit.replacement());
      kept = edit.span().end();
    }
    return edited.append(file.text(), kept, to).toString();
  }
}
