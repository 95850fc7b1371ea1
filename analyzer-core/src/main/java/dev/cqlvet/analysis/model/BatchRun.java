package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Statement.Batch.Kind;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Optional;

/**
 * One run of a batch, whether it is CQL text or a driver's object.
 *
 * @param kind empty if it is known only at run time
 * @param at the words that begin it, or the call that creates it
 * @param members the writes that could be read, in the order added
 * @param timestamp the {@code USING TIMESTAMP} after {@code BEGIN BATCH}
 * @param statement the driver's object, with the batch's own settings; empty in a script
 * @param event where Java sends it; empty in a script
 */
public record BatchRun(
    Optional<Kind> kind,
    Span at,
    List<WriteRun> members,
    Optional<Argument> timestamp,
    Optional<Statement> statement,
    Optional<Event> event) {

  public boolean isConditional() {
    return members.stream().anyMatch(WriteRun::isConditional);
  }
}
