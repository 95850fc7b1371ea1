package dev.cqlvet.rules.key;

import dev.cqlvet.analysis.flow.Cell;
import dev.cqlvet.analysis.flow.Conversions;
import dev.cqlvet.analysis.flow.Guards;
import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.flow.Passes;
import dev.cqlvet.analysis.model.Argument;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.QueryRun;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.LoopProperty;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A primary key made of a loop's variable and of an entity that has its own value for that column.
 *
 * @param column the key column that comes from the loop
 * @param fromLoop its value
 * @param loop the iteration
 * @param otherColumn a key column that comes from the entity or row
 * @param fromEntity its value
 * @param ownName the property or column in which the entity has its own value for the first
 */
record MixedKey(
    String column,
    Argument fromLoop,
    Loop loop,
    String otherColumn,
    Argument fromEntity,
    String ownName) {
  /** Every kind of thing has these, so a user's {@code id} says nothing of a document's. */
  private static final Set<String> COMMON_NAMES = Set.of("id", "uuid", "key", "name");

  static Optional<MixedKey> of(Program program, Passes passes, WriteRun write) {
    List<String> key =
        write.usage().primaryKey().stream().filter(name -> write.key(name).isPresent()).toList();
    for (Loop loop : write.context().loops()) {
      for (String column : key) {
        for (String other : passes.vary(write, column, loop) ? key : List.<String>of()) {
          Optional<MixedKey> mixed = of(program, write, loop, column, other);
          if (mixed.isPresent()) {
            return mixed;
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<MixedKey> of(
      Program program, WriteRun write, Loop loop, String column, String other) {
    Argument fromLoop = write.key(column).orElseThrow();
    Argument fromEntity = write.key(other).orElseThrow();
    return holderOf(fromEntity.value())
        .filter(holder -> !areRelated(program, write, holder, loop, fromLoop.value()))
        .filter(holder -> !Origins.dependsOn(program, fromLoop.value(), holder))
        .filter(holder -> !COMMON_NAMES.contains(column) || isRowOfTable(program, holder, write))
        .flatMap(holder ->
            ownName(program, holder, column).filter(name -> !isSetIn(program, loop, holder, name)))
        .filter(name -> !Names.wordsOf(fromEntity.value()).equals(Names.words(name)))
        .filter(name -> !isCell(program, fromEntity.value(), name))
        .map(name -> new MixedKey(column, fromLoop, loop, other, fromEntity, name));
  }

  /** What stands before the last dot of an expression, with that dot. */
  static String receiverOf(Argument argument) {
    String expression = argument.at().text();
    return expression.substring(0, expression.lastIndexOf('.') + 1);
  }

  private static boolean isCell(Program program, Value value, String column) {
    return Cell.of(program, value).filter(cell -> cell.column().equals(column)).isPresent();
  }

  private static Optional<Value> holderOf(Value value) {
    return switch (Conversions.strip(value)) {
      case Value.Property property -> Optional.of(property.owner());
      case Value.Column cell -> Optional.of(cell.row());
      default -> Optional.empty();
    };
  }

  /** Whether the entity was read, looked up or built with the loop's value, or a test ties them. */
  private static boolean areRelated(
      Program program, WriteRun write, Value holder, Loop loop, Value key) {
    Predicate<Value> takesKey =
        value -> Origins.dependsOn(program, value, loop) || Origins.dependsOn(program, value, key);
    return takesKey.test(holder)
        || write.context().guards().stream()
            .filter(guard -> guard.holds() || Guards.sides(guard, "==").isEmpty())
            .filter(guard -> Guards.sides(guard, "<", "<=").isEmpty())
            .map(Guard::condition)
            .anyMatch(test -> Origins.dependsOn(program, test, holder) && takesKey.test(test));
  }

  /** An entity that is given the loop's value, or copied with it, is meant for that key. */
  private static boolean isSetIn(Program program, Loop loop, Value holder, String property) {
    return program
        .java()
        .fromLoops()
        .contains(new LoopProperty(loop.id(), holder.type().name(), property));
  }

  private static boolean isRowOfTable(Program program, Value holder, WriteRun write) {
    String type = String.join("", Names.words(holder.type().simpleName()));
    String table = String.join("", Names.words(write.table().name()));
    return Cell.queriesBehind(program, holder).stream().anyMatch(write::isOnTableOf)
        || table.equals(type)
        || table.equals(type + "s");
  }

  private static Optional<String> ownName(Program program, Value holder, String column) {
    List<QueryRun> queries = Cell.queriesBehind(program, holder);
    if (!queries.isEmpty()) {
      return Optional.of(column)
          .filter(_ -> queries.stream().allMatch(query -> Cell.isSelected(query, column)));
    }
    String type = holder.type().name();
    return Stream.concat(
            program.java().properties().getOrDefault(type, List.of()).stream()
                .filter(name -> Names.alike(name, column)),
            program.java().entities().stream()
                .filter(entity -> entity.type().name().equals(type))
                .flatMap(entity -> entity.columns().stream())
                .filter(mapped -> Names.alike(mapped.name(), column))
                .map(Entity.Column::property))
        .findFirst();
  }
}
