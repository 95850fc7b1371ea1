package dev.cqlvet.rules.lwt;

import dev.cqlvet.analysis.flow.Cell;
import dev.cqlvet.analysis.flow.Conditions;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Options;
import dev.cqlvet.analysis.model.RowIndex;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Operation;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The conditional writes to one table, by the columns that they guard. */
final class Claims {
  private final RowIndex<WriteRun> all;
  private final boolean hasUnseen;
  private final Map<String, RowIndex<WriteRun>> byColumn = new HashMap<>();
  private final Set<Span> origins = new HashSet<>();
  private final Set<Integer> executions = new HashSet<>();

  Claims(TableUsage usage) {
    // One that stores a value makes the clearest demonstration.
    List<WriteRun> guards =
        usage.writes().stream()
            .filter(Conditions::isContested)
            .sorted(Comparator.comparing(write -> !write.storesData()))
            .toList();
    Map<String, List<WriteRun>> lists = new HashMap<>();
    for (WriteRun guard : guards) {
      guarded(guard)
          .forEach(column -> lists.computeIfAbsent(column, _ -> new ArrayList<>()).add(guard));
    }
    for (WriteRun conditional : usage.writes().stream().filter(WriteRun::isConditional).toList()) {
      conditional.java().ifPresent(use -> origins.add(use.written().origin()));
      executionOf(conditional).ifPresent(executions::add);
    }
    all = new RowIndex<>(guards.stream());
    hasUnseen = guards.stream().anyMatch(Claims::isUnseen);
    lists.forEach((column, writes) -> byColumn.put(column, new RowIndex<>(writes.stream())));
  }

  /** The conditional writes whose guarded column, or row, a plain write changes. */
  Stream<WriteRun> brokenBy(WriteRun plain) {
    Stream<RowIndex<WriteRun>> touched =
        plain.deletesRows()
            ? Stream.of(all)
            : plain.changes().stream()
                .flatMap(change -> Stream.ofNullable(byColumn.get(change.column().name())));
    return touched
        .filter(_ -> !hasConditionalTwin(plain) && !mayJoinUnseenBatch(plain))
        .flatMap(guards -> guards.sharingRowWith(plain))
        .filter(
            guard -> !seeds(plain, guard) && !seeds(guard, plain) && !sparesStatics(plain, guard))
        .filter(guard -> plain.deletesRows() || overwritten(plain, guard).isPresent());
  }

  /**
   * The first column that one guards and the other changes. What a claim wrote is overwritten only
   * as a whole: elements come and go beside it.
   */
  static Optional<String> overwritten(WriteRun plain, WriteRun guard) {
    return plain.changes().stream()
        .filter(change ->
            !guard.isInsert()
                || change instanceof Operation.Assign
                || change instanceof Operation.DeleteColumn)
        .map(change -> change.column().name())
        .filter(guarded(guard)::contains)
        .findFirst();
  }

  private static List<String> guarded(WriteRun guard) {
    return (guard.isInsert() ? guard.liveColumns() : Conditions.tested(guard))
        .stream().filter(name -> !MappedText.hasHole(name)).toList();
  }

  /** A statement that takes its IF clause by a setting is used one way or the other. */
  private boolean hasConditionalTwin(WriteRun plain) {
    return origins.contains(plain.written().origin())
        || executionOf(plain).filter(executions::contains).isPresent();
  }

  /** Code that was not read may send it in one batch with a conditional write. */
  private boolean mayJoinUnseenBatch(WriteRun plain) {
    return hasUnseen && isUnseen(plain);
  }

  private static boolean isUnseen(WriteRun write) {
    return write.java().filter(use -> !Options.isFollowedToDriver(use)).isPresent();
  }

  /** Static columns belong to the partition, and outlive the deletion of its rows. */
  private static boolean sparesStatics(WriteRun plain, WriteRun guard) {
    return plain.deletesRows()
        && !guarded(guard).isEmpty()
        && guarded(guard).stream().allMatch(name -> mayOutlive(name, plain));
  }

  /** Where the table is not defined, a column that is read alone from any one row may be static. */
  private static boolean mayOutlive(String column, WriteRun delete) {
    Table table = delete.table();
    if (table.hasKnownKey()) {
      return delete.where().size() > table.partitionKey().size()
          && table.column(column).filter(Column::isStatic).isPresent();
    }
    return delete.usage().queries().stream()
        .filter(query -> !query.where().isEmpty() && query.where().size() < delete.where().size())
        .filter(query -> query.typed().results().size() == 1 && Cell.isSelected(query, column))
        .anyMatch(query ->
            query.typed().source().distinct()
                || query
                    .typed()
                    .limit()
                    .filter(limit -> Conversions.isNumber(query.argument(limit).value(), 1))
                    .isPresent());
  }

  /** A script's INSERT runs once, before the application does. */
  private static boolean seeds(WriteRun script, WriteRun other) {
    return script.isInsert() && script.java().isEmpty() && other.java().isPresent();
  }

  private static Optional<Integer> executionOf(WriteRun write) {
    return write.execution().map(Event.Execution::id);
  }
}
