package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;

/** Tells an INSERT that stores a row again from one that makes it. */
public final class Resave {

  private Resave() {}

  /** Whether an INSERT writes back a row that was read: its whole key, or a value to its place. */
  public static boolean is(Program program, WriteRun write) {
    if (!write.isInsert() || write.java().isEmpty()) {
      return false;
    }
    List<String> key = write.usage().primaryKey();
    return (!key.isEmpty()
            && key.stream()
                .allMatch(column ->
                    write
                        .key(column)
                        .filter(value -> isReadBack(value.value(), write, program))
                        .isPresent()))
        || write.liveColumns().stream()
            .flatMap(column -> write.assigned(column).stream())
            .flatMap(value -> Cell.in(program, value.value()).stream())
            .anyMatch(cell -> cell.isInRowOf(program, write));
  }

  private static boolean isReadBack(Value value, WriteRun write, Program program) {
    Value row =
        switch (value) {
          case Value.Column cell -> cell.row();
          case Value.Property property -> property.owner();
          default -> value;
        };
    return Value.Result.behind(row).stream()
        .flatMap(result -> program.runsOf(result).stream())
        .anyMatch(write::isOnTableOf);
  }
}
