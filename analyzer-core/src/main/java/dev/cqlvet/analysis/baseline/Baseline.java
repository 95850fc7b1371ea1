package dev.cqlvet.analysis.baseline;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.settings.Gate;
import dev.cqlvet.source.project.Project;
import dev.cqlvet.source.project.Scope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The findings that a team has accepted. One entry accepts one finding, and never a second. */
public final class Baseline {
  /**
   * The ways in which a finding is taken for an entry, surest first: in its old surroundings,
   * anywhere in its old file, in another file with its old surroundings, and untouched but with a
   * message that an edit elsewhere has changed.
   */
  private static final List<Function<Entry, List<String>>> LIKENESSES =
      List.of(
          entry -> List.of(entry.fingerprint(), entry.path(), entry.context()),
          entry -> List.of(entry.fingerprint(), entry.path()),
          entry -> List.of(entry.fingerprint(), entry.context()),
          entry -> List.of(entry.rule(), entry.path(), entry.context(), entry.code()));

  /**
   * A scan held against a baseline.
   *
   * @param fresh the findings that it does not accept, in their order
   * @param accepted how many it does
   * @param stale how many of its entries for the scanned files match no finding
   */
  public record Match(List<Finding> fresh, int accepted, int stale) {}

  private record Candidate(Finding finding, Entry entry) {}

  private final List<Entry> entries;

  private Baseline(List<Entry> entries) {
    this.entries = entries;
  }

  /**
   * Accepts all that a scan found.
   *
   * @throws BaselineException if the scan broke, and so may have missed findings
   */
  public static Baseline accepting(Gate scan) {
    if (scan.isBroken()) {
      throw new BaselineException("the scan is incomplete, so no baseline was written");
    }
    return of(scan.result().findings());
  }

  static Baseline of(List<Finding> findings) {
    return new Baseline(findings.stream().map(Entry::of).toList());
  }

  /**
   * Reads a stored baseline.
   *
   * @throws BaselineException if it is missing, damaged or from a newer release
   */
  public static Baseline read(Path file) {
    return new Baseline(new BaselineFile(file).read());
  }

  /**
   * Stores the baseline, atomically.
   *
   * @throws BaselineException if that fails, which leaves an older file as it was
   */
  public void write(Path file) {
    new BaselineFile(file).write(entries);
  }

  public int size() {
    return entries.size();
  }

  /**
   * Which paths a scan speaks for: those that it reports on, and those that it would if they still
   * existed.
   */
  public static Predicate<String> coverage(Scope scope, Project project) {
    return path -> project.isReported(path) || isGone(scope.resolve(path), scope);
  }

  private static boolean isGone(Path file, Scope scope) {
    return scope.directories().stream().anyMatch(file::startsWith)
        && scope.selected().test(file)
        && !Files.exists(file);
  }

  /**
   * Sorts out the findings that are accepted.
   *
   * @param findings in order of place, so that of two alike the later is the new one
   * @param covered the paths that the scan speaks for; entries for others are left out of account
   */
  public Match apply(List<Finding> findings, Predicate<String> covered) {
    List<Entry> unmatched = entries.stream().filter(entry -> covered.test(entry.path())).toList();
    List<Candidate> fresh = findings.stream().map(f -> new Candidate(f, Entry.of(f))).toList();
    for (Function<Entry, List<String>> likeness : LIKENESSES) {
      Map<List<String>, Deque<Entry>> alike =
          unmatched.stream().collect(groupingBy(likeness, toCollection(ArrayDeque::new)));
      List<Candidate> left = new ArrayList<>();
      for (Candidate candidate : fresh) {
        Deque<Entry> waiting = alike.get(likeness.apply(candidate.entry()));
        if (waiting == null || waiting.poll() == null) {
          left.add(candidate);
        }
      }
      fresh = left;
      unmatched = alike.values().stream().flatMap(Deque::stream).toList();
    }
    return new Match(
        fresh.stream().map(Candidate::finding).toList(),
        findings.size() - fresh.size(),
        unmatched.size());
  }
}
