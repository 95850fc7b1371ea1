package dev.cqlvet.analysis.flow;

import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.Expr;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Where values come from, also by way of the database. */
public final class Origins {
  private static final Set<String> SERVER_IDS =
      Set.of("now", "uuid", "current_timeuuid", "current_timestamp");
  private static final Set<String> CLIENT_IDS = Set.of("randomUUID", "timeBased", "random");

  private Origins() {}

  /** Whether a value is made from another, or from the answer to a query that was given it. */
  public static boolean dependsOn(Program program, Value value, Value source) {
    return dependsOn(program, value, source::sameAs, new HashSet<>());
  }

  /** The same for what one pass of a loop takes. */
  public static boolean dependsOn(Program program, Value value, Loop loop) {
    return dependsOn(program, value, part -> isVariable(part, loop), new HashSet<>());
  }

  private static boolean dependsOn(
      Program program, Value value, Predicate<Value> source, Set<Integer> asked) {
    return value.derivesFrom(part ->
        source.test(part)
            || (part instanceof Value.Result result
                && asked.add(result.execution())
                && program.runsOf(result).stream()
                    .flatMap(Origins::whereValues)
                    .anyMatch(given -> dependsOn(program, given, source, asked))));
  }

  /** Whether a value is made from another. */
  public static boolean contains(Value value, Value source) {
    return value.derivesFrom(source::sameAs);
  }

  /** Whether a value is known to be the same in every pass of every loop. */
  public static boolean isSteady(Value value) {
    return switch (Conversions.strip(value)) {
      case Value.Parameter _ -> true;
      case Value.Property property -> isSteady(property.owner());
      case Value other -> Conversions.isConstant(other);
    };
  }

  /** Whether the server makes a new id or time for a term each time that the statement runs. */
  public static boolean isMadeByServer(Expr term) {
    return term.contains(
        part -> part instanceof Expr.Call call && SERVER_IDS.contains(call.function()));
  }

  /** Whether a write's key holds an id that was just made, so that its row is new. */
  public static boolean hasFreshKey(WriteRun write) {
    return write.usage().primaryKey().stream().anyMatch(column -> isFresh(write, column));
  }

  /** Whether a key column is given an id that was just made. */
  public static boolean isFresh(WriteRun write, String column) {
    return write
        .keyTerm(column)
        .filter(term -> isMadeByServer(term) || isFresh(write.argument(term).value()))
        .isPresent();
  }

  private static boolean isFresh(Value value) {
    return value.derivesFrom(
        part -> part instanceof Value.Computed made && CLIENT_IDS.contains(made.operator()));
  }

  private static Stream<Value> whereValues(Run run) {
    return run.where().stream().map(test -> run.argument(test.value()).value());
  }

  /** Whether a value is made from what one pass of a loop takes. */
  public static boolean comesFrom(Value value, Loop loop) {
    return value.derivesFrom(part -> isVariable(part, loop));
  }

  /** A loop that asks an iterator for each element has no variable but that element. */
  private static boolean isVariable(Value value, Loop loop) {
    return value.sameAs(loop.variable())
        || (value instanceof Value.Element element && element.loop() == loop.id());
  }
}
