package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.semantics.typed.Operation;
import java.util.List;

/** An UPDATE replaces a whole collection that is not frozen. */
public final class CollectionOverwrite extends Rule {
  public CollectionOverwrite() {
    super("collection-overwrite", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      // Only the table's definition tells whether a collection is frozen.
      if (write.isUpdate() && write.table().isComplete()) {
        List<Operation> replaced =
            write.changes().stream().filter(change -> replaces(change, write)).toList();
        if (!replaced.isEmpty()) {
          report(write, replaced, findings);
        }
      }
    }
  }

  private static boolean replaces(Operation change, WriteRun write) {
    return change instanceof Operation.Assign assign
        && assign.column().type() instanceof CqlType.Container collection
        && !collection.frozen()
        && !(write.argument(assign.value()).value() instanceof Value.Null);
  }

  private static void report(WriteRun write, List<Operation> replaced, Findings findings) {
    List<String> columns = replaced.stream().map(change -> change.column().name()).toList();
    Draft finding =
        findings
            .report(
                write.span(replaced.getFirst().range()),
                "this UPDATE replaces all of %s in `%s`, which leaves a tombstone and drops what others have added"
                    .formatted(Wording.names(columns), write.usage().name()))
            .label("deletes the old elements first")
            .about(write)
            .help(
                "add and remove elements with `+` and `-`, or freeze the collection if it is always written whole");
    replaced.forEach(change -> finding.related(write.span(change.range()), "replaced too"));
  }
}
