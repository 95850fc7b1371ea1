package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.source.Span;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells the runs that a project's own callers make from those of a method looked at alone. */
public final class Callers {
  private record Path(Span origin, List<Span> calls) {}

  private Callers() {}

  /** The runs whose call path no other run of the statement extends. They know the most. */
  public static <R extends Run> List<R> outermost(List<R> runs) {
    Set<Path> extended = new HashSet<>();
    Set<Span> called = new HashSet<>();
    for (Run run : runs) {
      List<Span> calls = run.context().calls();
      for (int from = 1; from <= calls.size(); from++) {
        extended.add(new Path(run.written().origin(), calls.subList(from, calls.size())));
      }
      if (!isDeclaration(run)) {
        called.add(run.written().origin());
      }
    }
    return runs.stream()
        .filter(run -> !extended.contains(new Path(run.written().origin(), run.context().calls())))
        .filter(run -> !isDeclaration(run) || !called.contains(run.written().origin()))
        .toList();
  }

  /** The runs, those with the shortest call path first. They make the shortest story. */
  public static <R extends Run> List<R> nearestFirst(List<R> runs) {
    return runs.stream()
        .sorted(Comparator.comparingInt(run -> run.context().calls().size()))
        .toList();
  }

  /** A mapper's or repository's method is also looked at alone, and then runs at its own name. */
  private static boolean isDeclaration(Run run) {
    return run.java().filter(use -> use.event().at().equals(use.trace().at())).isPresent();
  }
}
