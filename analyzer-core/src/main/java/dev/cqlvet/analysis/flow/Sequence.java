package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which runs follow which, on one path through a method. */
public final class Sequence {
  /** Generated methods send thousands of statements; comparing every pair would take too long. */
  private static final int REACH = 200;

  private final Program program;
  private final Map<Run, Integer> positions = new HashMap<>();

  public Sequence(Program program) {
    this.program = program;
  }

  /** What the same call goes on to send next; nothing for a run of a script. */
  public Stream<Run> after(Run run) {
    return beside(run, 1, REACH).filter(run::canRunWith);
  }

  /** What the same call may send shortly before or after it, on any branch. */
  public Stream<Run> around(Run run) {
    return Stream.concat(beside(run, -REACH, -1), beside(run, 1, REACH));
  }

  private Stream<Run> beside(Run run, int from, int to) {
    if (!run.isSent()) {
      return Stream.empty();
    }
    List<Run> runs = program.runsIn(run.java().orElseThrow().trace());
    if (!positions.containsKey(run)) {
      IntStream.range(0, runs.size()).forEach(i -> positions.put(runs.get(i), i));
    }
    int at = Objects.requireNonNull(positions.get(run));
    return runs.subList(Math.max(at + from, 0), Math.min(at + to + 1, runs.size())).stream()
        .filter(Run::isSent);
  }
}
