package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.source.SourceFile;
import java.util.HashSet;
import java.util.Set;

/** Tells the statements of a program that is started by hand, such as a sample or a tool. */
public final class Launches {
  private final Set<SourceFile> programs = new HashSet<>();

  public Launches(Program program) {
    for (JavaUse use : program.javaUses()) {
      if (use.trace().name().endsWith(".main")) {
        programs.add(use.trace().at().file());
      }
    }
  }

  /**
   * Whether two statements are each written in a file with its own {@code main}, and so never run
   * in one process.
   */
  public boolean areApart(Run one, Run other) {
    SourceFile first = one.written().origin().file();
    SourceFile second = other.written().origin().file();
    return !first.equals(second) && programs.contains(first) && programs.contains(second);
  }
}
