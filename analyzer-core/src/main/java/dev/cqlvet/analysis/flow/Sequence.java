package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.BatchRun;
import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Guard;
import java.util.List;

/** Which runs follow which, on one path through a method or down a script. */
public final class Sequence {
  private Sequence() {}

  /** Whether one run can be followed by another, in one call or in one script. */
  public static boolean precedes(Program program, Run first, Run second) {
    if (first.java().isPresent()) {
      return after(program, first).contains(second);
    }
    return second.java().isEmpty()
        && first.span().file().equals(second.span().file())
        && first.span().compareTo(second.span()) < 0;
  }

  /** What the same call goes on to send; nothing for a run of a script. */
  public static List<Run> after(Program program, Run run) {
    if (!isSent(run)) {
      return List.of();
    }
    List<Run> runs = program.runsIn(run.java().orElseThrow().trace());
    return runs.subList(runs.indexOf(run) + 1, runs.size()).stream()
        .filter(later -> isSent(later) && canBothRun(run, later))
        .toList();
  }

  /** Whether no test keeps the two on different paths. */
  public static boolean canBothRun(Run one, Run other) {
    return !Guard.exclusive(one.context().guards(), other.context().guards());
  }

  /** Whether Java code is seen to send it. */
  public static boolean isSent(Run run) {
    return run.java().flatMap(JavaUse::execution).isPresent();
  }

  /** Whether it goes through Paxos, by its own IF clause or by another in its batch. */
  public static boolean isTransactional(Program program, WriteRun write) {
    return write.isConditional()
        || program.batchOf(write).filter(BatchRun::isConditional).isPresent();
  }
}
