package dev.cqlvet.report.text;

import static dev.cqlvet.report.text.Wording.count;

import dev.cqlvet.analysis.result.Fix;
import dev.cqlvet.analysis.result.Fix.Safety;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.result.ListedStatement.Status;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.source.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The figures of a scan in words. They say what was not checked as well as what was found. */
public final class Summary {
  private static final List<Level> WORST_FIRST = List.of(Level.values()).reversed();

  private Summary() {}

  /** The headline, then a line for each further thing that there is to say. */
  public static List<String> lines(ScanResult result, FrontEnd frontEnd) {
    ScanResult.Counts counts = result.counts();
    List<String> lines = new ArrayList<>(List.of(headline(result)));
    List<String> notShown = notShown(counts, frontEnd);
    if (!notShown.isEmpty()) {
      lines.add("Not shown: " + String.join(", ", notShown) + ".");
    }
    if (counts.withoutTable() > 0) {
      lines.add(
          "Checks that need the table's definition were skipped for %s (see `%s`)."
              .formatted(count(counts.withoutTable(), "statement"), frontEnd.schema()));
    }
    long gaps = result.problems().stream().map(Problem::path).distinct().count();
    if (gaps > 0) {
      lines.add(count(gaps, "file") + " could not be analysed in full.");
    }
    if (counts.staleBaseline() > 0) {
      lines.add(
          "The baseline has %s stale %s: write it again with `%s`."
              .formatted(
                  counts.staleBaseline(),
                  counts.staleBaseline() == 1 ? "entry" : "entries",
                  frontEnd.baseline()));
    }
    List<String> fixable = fixable(result, frontEnd.fix());
    if (!fixable.isEmpty()) {
      lines.add("Fixable: " + String.join(", ", fixable) + ".");
    }
    return lines;
  }

  /** How many statements there are, and how well they were understood. */
  static String understanding(ScanResult result) {
    int total = result.statements().size();
    if (total == 0) {
      return "No CQL was found in %s, so nothing was checked"
          .formatted(count(result.counts().files(), "file"));
    }
    if (result.count(Status.FULL) == total) {
      return count(total, "statement") + (total == 1 ? "," : ", all") + " fully understood";
    }
    return "%s: %s fully understood, %s partly, %s not"
        .formatted(
            count(total, "statement"),
            result.count(Status.FULL),
            result.count(Status.PARTIAL),
            result.count(Status.UNKNOWN));
  }

  private static String headline(ScanResult result) {
    if (result.statements().isEmpty() && result.findings().isEmpty()) {
      return understanding(result) + ".";
    }
    List<String> found = new ArrayList<>();
    for (Level level : WORST_FIRST) {
      if (result.count(level) > 0) {
        found.add(count(result.count(level), level.toString()));
      }
    }
    String none = result.counts().baselined() > 0 ? "No new findings" : "No findings";
    return "%s in %s. %s%s."
        .formatted(
            found.isEmpty() ? none : String.join(", ", found),
            count(result.counts().files(), "file"),
            result.statements().isEmpty() ? "No CQL was found" : understanding(result),
            result.count(Status.FULL) < result.statements().size()
                ? " (see `cqlvet statements`)"
                : "");
  }

  private static List<String> notShown(ScanResult.Counts counts, FrontEnd frontEnd) {
    List<String> parts = new ArrayList<>();
    for (Level level : WORST_FIRST) {
      int hidden = Collections.frequency(counts.hidden(), level);
      if (hidden > 0) {
        parts.add(count(hidden, level.toString()) + " (see `" + frontEnd.level() + level + "`)");
      }
    }
    if (counts.suppressed() > 0) {
      parts.add(counts.suppressed() + " suppressed");
    }
    if (counts.baselined() > 0) {
      parts.add(counts.baselined() + " in the baseline");
    }
    return parts;
  }

  private static List<String> fixable(ScanResult result, String fix) {
    List<Safety> fixes =
        result.findings().stream().flatMap(f -> f.fix().stream()).map(Fix::safety).toList();
    int safe = Collections.frequency(fixes, Safety.SAFE);
    List<String> parts = new ArrayList<>();
    if (safe > 0) {
      parts.add(safe + " with `" + fix + "`");
    }
    if (fixes.size() > safe) {
      parts.add(
          (fixes.size() - safe) + (safe > 0 ? " more" : "") + " with `" + fix + " --unsafe-fixes`");
    }
    return parts;
  }
}
