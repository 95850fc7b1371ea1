package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells the writes of a Java migration, which runs once and before the code that uses the table.
 */
public final class Migrations {
  private static final Set<String> NAMES =
      Set.of("migration", "migrations", "migrator", "upgrade", "upgrader");

  private final Set<Span> methods = new HashSet<>();
  private final Set<SourceFile> files = new HashSet<>();

  public Migrations(Program program) {
    for (JavaUse use : program.javaUses()) {
      if (use.execution().isPresent()
          && use.written().source().syntax().orElse(null) instanceof Definition.AlterTable) {
        methods.add(use.trace().at());
        if (!Collections.disjoint(Names.words(use.trace().name().split("\\.", 2)[0]), NAMES)) {
          files.add(use.trace().at().file());
        }
      }
    }
  }

  /**
   * Whether every call that leads to it also alters a table, or starts in a migration class that
   * does.
   */
  public boolean include(WriteRun write) {
    if (methods.isEmpty()) {
      return false;
    }
    List<WriteRun> runs =
        write.usage().writes().stream()
            .filter(run -> run.written().equals(write.written()))
            .toList();
    return Callers.outermost(runs).stream()
        .map(run -> run.java().map(use -> use.trace().at()))
        .allMatch(start ->
            start.filter(at -> methods.contains(at) || files.contains(at.file())).isPresent());
  }
}
