package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells which keys change from one pass of a loop to the next. */
public final class Passes {
  private record Site(int loop, Span statement, List<Span> calls) {
    static Site of(Loop loop, Run run) {
      return new Site(loop.id(), run.written().origin(), run.context().calls());
    }
  }

  private record Pass(Value variable, Run run) {}

  private final Map<Site, List<Pass>> passes = new HashMap<>();

  public Passes(List<? extends Run> runs) {
    for (Run run : runs) {
      for (Loop loop : run.context().loops()) {
        passes
            .computeIfAbsent(Site.of(loop, run), _ -> new ArrayList<>())
            .add(new Pass(loop.variable(), run));
      }
    }
  }

  /**
   * Whether a key column takes its value from a loop. A loop over an enum or a known list is
   * unrolled and its values are folded, so there it shows in the constants of the passes.
   */
  public boolean vary(Run run, String column, Loop loop) {
    List<Pass> all = passes.getOrDefault(Site.of(loop, run), List.of());
    return run.key(column).filter(key -> Origins.comesFrom(key.value(), loop)).isPresent()
        || (!all.isEmpty()
            && Stream.of(all.getFirst(), all.getLast())
                .anyMatch(other ->
                    !other.variable().equals(loop.variable())
                        && other.run().differsFrom(run, List.of(column))));
  }
}
