package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells the writes of a Java migration, which runs once and before the code that uses the table.
 */
public final class Migrations {
  private final Set<Span> methods = new HashSet<>();

  public Migrations(Program program) {
    for (JavaUse use : program.javaUses()) {
      if (use.execution().isPresent()
          && use.written().source().syntax().orElse(null) instanceof Definition.AlterTable) {
        methods.add(use.trace().at());
      }
    }
  }

  /** Whether every call that leads to the statement also alters a table. */
  public boolean include(WriteRun write) {
    if (methods.isEmpty()) {
      return false;
    }
    List<WriteRun> runs =
        write.usage().writes().stream()
            .filter(run -> run.written().equals(write.written()))
            .toList();
    return Callers.outermost(runs).stream()
        .allMatch(run -> run.java().filter(use -> methods.contains(use.trace().at())).isPresent());
  }
}
