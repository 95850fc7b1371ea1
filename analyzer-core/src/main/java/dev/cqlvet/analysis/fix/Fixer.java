package dev.cqlvet.analysis.fix;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Fix.Safety;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.source.project.IoFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Applies fixes to the files of a project. */
public final class Fixer {
  /** Fixes that are still coming after so many scans are undoing or causing each other. */
  private static final int MOST_PASSES = 10;

  /**
   * What came of fixing.
   *
   * @param fixed how many findings were fixed
   * @param failures one line for each file that could not be fixed
   * @param remaining a scan of the files as they are now
   */
  public record Result(int fixed, List<String> failures, ScanResult remaining) {}

  private final Path root;
  private final Safety allowed;
  private final Map<String, String> failures = new TreeMap<>();

  /**
   * Prepares one run.
   *
   * @param root what the findings' paths are relative to
   * @param allowed the least safe kind of fix that is applied
   */
  public Fixer(Path root, Safety allowed) {
    this.root = root;
    this.allowed = allowed;
  }

  /** What the first pass of {@link #fix} would change. */
  public static List<FileChange> preview(List<Finding> findings, Safety allowed) {
    return new Selection(fixes(findings, allowed)).changes();
  }

  /** Scans and fixes until nothing is left to fix, since a fix may have to wait for another. */
  public Result fix(Supplier<ScanResult> scan) {
    ScanResult result = scan.get();
    int fixed = 0;
    for (int pass = 1; ; pass++) {
      List<Fix> fixes = fixes(result.findings(), allowed).stream().filter(this::canWrite).toList();
      if (fixes.isEmpty()) {
        break;
      }
      if (pass > MOST_PASSES) {
        paths(fixes.getFirst()).forEach(path -> fail(path, "its fixes do not come to an end"));
        break;
      }
      fixed += apply(new Selection(fixes));
      result = scan.get();
    }
    return new Result(fixed, List.copyOf(failures.values()), result);
  }

  private static List<Fix> fixes(List<Finding> findings, Safety allowed) {
    return findings.stream()
        .flatMap(finding -> finding.fix().stream())
        .filter(fix -> fix.safety() == Safety.SAFE || allowed == Safety.UNSAFE)
        .toList();
  }

  private static List<String> paths(Fix fix) {
    return fix.edits().stream().map(edit -> edit.span().file().path()).toList();
  }

  /** A fix that spans files is not begun unless it can be finished. */
  private boolean canWrite(Fix fix) {
    for (String path : paths(fix)) {
      if (!Files.isWritable(root.resolve(path))) {
        fail(path, "it is not writable");
      }
    }
    return paths(fix).stream().noneMatch(failures::containsKey);
  }

  /** Returns how many of the fixes were written. */
  private int apply(Selection selection) {
    Set<String> written = new HashSet<>();
    for (FileChange change : selection.changes()) {
      String path = change.file().path();
      try {
        SavedFile saved = new SavedFile(root.resolve(path));
        // One that has changed since the scan, also under a link's name, waits for the next pass.
        if (saved.holds(change.file().text())) {
          saved.apply(change.edits());
          written.add(path);
        }
      } catch (IOException e) {
        fail(path, IoFailure.describe(e));
      }
    }
    return (int) selection.fixes().stream().filter(fix -> written.containsAll(paths(fix))).count();
  }

  private void fail(String path, String cause) {
    failures.putIfAbsent(path, path + ": cannot be fixed: " + cause);
  }
}
