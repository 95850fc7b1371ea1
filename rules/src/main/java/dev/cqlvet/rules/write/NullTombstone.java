package dev.cqlvet.rules.write;

import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Guards;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Operation;
import java.util.Optional;

/** A null, or a value that is visibly nullable, is written to a regular column. */
public final class NullTombstone extends Rule {
  public NullTombstone() {
    super("null-tombstone", Level.NOTE);
  }

  @Override
  public void check(Program program, Findings findings) {
    for (WriteRun write : program.writes()) {
      if (leavesNullsUnset(write)) {
        continue;
      }
      for (Operation change : write.changes()) {
        if (change instanceof Operation.Assign assign) {
          Argument argument = write.argument(assign.value());
          nullIn(write, argument)
              .ifPresent(source -> report(write, assign, argument, source, findings));
        }
      }
    }
  }

  private static boolean leavesNullsUnset(WriteRun write) {
    return write
        .setting(Setting.Option.WRITES_NULLS)
        .filter(setting -> !Conversions.isTrue(setting.value()))
        .isPresent();
  }

  private static Optional<Value.Null> nullIn(WriteRun write, Argument argument) {
    for (Choice.Alternative each : Guards.possible(write, argument)) {
      if (each.value() instanceof Value.Null none
          && !Guards.ruleOutNull(each.guards(), argument.value())) {
        return Optional.of(none);
      }
    }
    return Optional.empty();
  }

  private static void report(
      WriteRun write,
      Operation.Assign assign,
      Argument argument,
      Value.Null source,
      Findings findings) {
    boolean always = argument.value() instanceof Value.Null;
    findings
        .report(
            argument.at(),
            "%s written to `%s` of `%s`, which leaves a tombstone"
                .formatted(
                    always ? "null is" : "null can be",
                    assign.column().name(),
                    write.usage().name()))
        .label(always ? "null" : "can be null")
        .related(source.at(), "the null comes from here")
        .about(write)
        .help("unless the old value is to be erased, leave the column out or its marker unset");
  }
}
