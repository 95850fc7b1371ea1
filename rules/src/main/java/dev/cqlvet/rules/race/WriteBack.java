package dev.cqlvet.rules.race;

import dev.cqlvet.analysis.flow.Cell;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Guards;
import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Operation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An assignment that is right only if its row has not changed since it was read.
 *
 * @param write the run
 * @param change the assignment
 * @param cause the code that ties it to the earlier reading
 * @param read the query, unless the reading was passed in
 */
record WriteBack(WriteRun write, Operation.Assign change, Label cause, Optional<QueryRun> read) {
  private static final Set<String> CHANGES =
      Set.of(
          "+",
          "-",
          "*",
          "/",
          "!",
          "|",
          "&",
          "^",
          "max",
          "min",
          "add",
          "subtract",
          "multiply",
          "divide",
          "plus",
          "minus",
          "concat",
          "append",
          "put",
          "set",
          "with",
          "remove",
          "replace",
          "merge",
          "union",
          "increment",
          "decrement",
          "apply");
  private static final Set<String> VERSIONS = Set.of("version", "revision", "rev", "etag");

  static Optional<WriteBack> of(Program program, WriteRun write) {
    for (Operation each : write.changes()) {
      if (each instanceof Operation.Assign change) {
        Argument value = write.argument(change.value());
        Optional<WriteBack> found =
            changed(program, write, change, value)
                .or(() -> comparedInJava(program, write, change, value.value()))
                .or(() -> advanced(write, change, value));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** The new value is computed from the column's old one. */
  private static Optional<WriteBack> changed(
      Program program, WriteRun write, Operation.Assign change, Argument value) {
    return ownCells(program, write, change, value.value())
        .filter(cell -> changes(value.value(), cell.read()))
        .map(cell ->
            new WriteBack(
                write,
                change,
                new Label(cell.read().at(), "the old value is taken here"),
                Optional.of(cell.query())))
        .findFirst();
  }

  /** The stored version is compared in Java, where only IF could hold it. */
  private static Optional<WriteBack> comparedInJava(
      Program program, WriteRun write, Operation.Assign change, Value value) {
    boolean isVersion = Names.words(change.column().name()).stream().anyMatch(VERSIONS::contains);
    for (Guard guard : write.context().guards()) {
      List<Value> sides =
          guard.holds() ? Guards.sides(guard, "==", "<", "<=") : Guards.sides(guard, "<", "<=");
      if (sides.stream()
              .noneMatch(side -> side instanceof Value.Null || Conversions.isConstant(side))
          && (isVersion || sides.stream().anyMatch(side -> isStepFrom(value, side)))) {
        Optional<Cell> stored =
            sides.stream().flatMap(side -> ownCells(program, write, change, side)).findFirst();
        if (stored.isPresent()) {
          Label cause = new Label(guard.at(), "this test does not hold the row");
          return Optional.of(new WriteBack(write, change, cause, stored.map(Cell::query)));
        }
      }
    }
    return Optional.empty();
  }

  /** The column is set to a passed-in entity's own value for it, plus a constant. */
  private static Optional<WriteBack> advanced(
      WriteRun write, Operation.Assign change, Argument value) {
    return value.value().sources(Value.Property.class).stream()
        .filter(own ->
            Names.alike(own.name(), change.column().name()) && isStepFrom(value.value(), own))
        .filter(own ->
            own.derivesFrom(Value.Parameter.class::isInstance) && !Origins.hasFreshKey(write))
        .map(_ ->
            new WriteBack(
                write,
                change,
                new Label(
                    ((Value.Computed) Conversions.strip(value.value())).at(),
                    "counts on from the caller's copy"),
                Optional.empty()))
        .findFirst();
  }

  private static Stream<Cell> ownCells(
      Program program, WriteRun write, Operation change, Value value) {
    return Cell.in(program, value).stream()
        .filter(
            cell -> cell.column().equals(change.column().name()) && cell.isInRowOf(program, write));
  }

  private static boolean isStepFrom(Value value, Value old) {
    return Conversions.strip(value)
            instanceof Value.Computed(String operator, List<Value> operands, _, _)
        && (operator.equals("+") || operator.equals("-"))
        && operands.stream().anyMatch(operand -> Conversions.same(operand, old))
        && operands.stream().anyMatch(Conversions::isConstant);
  }

  /** A value that is only converted and written back loses no change of its own. */
  private static boolean changes(Value value, Value old) {
    return value.derivesFrom(step -> isChange(step) && Origins.contains(step, old));
  }

  private static boolean isChange(Value step) {
    return switch (step) {
      case Value.Computed computed ->
          CHANGES.contains(computed.operator())
              || Names.words(computed.operator()).stream().limit(1).anyMatch(CHANGES::contains);
      case Text text -> text.segments().size() > 1;
      case Items items -> items.items().size() > 1 || isFiltered(items);
      default -> false;
    };
  }

  private static boolean isFiltered(Items items) {
    return items.items().stream()
        .flatMap(item -> item.when().guards().stream())
        .anyMatch(guard -> Guards.comparedWithNull(guard).isEmpty());
  }
}
