package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Statement.Batch.Kind;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * One run of a batch, whether it is CQL text or a driver's object.
 *
 * @param kind empty if it is known only at run time
 * @param at the words that begin it, or the call that creates it
 * @param members the writes that could be read, in the order added
 * @param timestamp the {@code USING TIMESTAMP} after {@code BEGIN BATCH}
 * @param statement the driver's object, with the batch's own settings; empty in a script
 * @param event where Java sends it; empty in a script
 * @param isConditional whether a member has an IF clause; kept, since every member asks
 */
public record BatchRun(
    Optional<Kind> kind,
    Span at,
    List<WriteRun> members,
    Optional<Argument> timestamp,
    Optional<Statement> statement,
    Optional<Event> event,
    boolean isConditional) {
  BatchRun(
      Optional<Kind> kind,
      Span at,
      List<WriteRun> members,
      Optional<Argument> timestamp,
      Optional<Statement> statement,
      Optional<Event> event) {
    this(
        kind,
        at,
        members,
        timestamp,
        statement,
        event,
        members.stream().anyMatch(WriteRun::isConditional));
  }

  /** Two members that can be in the batch together. */
  public record Pair(WriteRun first, WriteRun second) {}

  /** Whether the driver puts it together, so that the validator has seen only its members. */
  public boolean isDriverObject() {
    return statement.filter(sent -> sent.form().isBatch()).isPresent();
  }

  /** The first member that passes a test, with another member that stands in a relation to it. */
  public Optional<Pair> pair(Predicate<WriteRun> test, BiPredicate<WriteRun, WriteRun> relation) {
    return members.stream()
        .filter(test)
        .findFirst()
        .flatMap(first ->
            members.stream()
                .filter(other -> !other.equals(first) && relation.test(first, other))
                .filter(first::canRunWith)
                .findFirst()
                .map(second -> new Pair(first, second)));
  }
}
