package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import java.util.Optional;

/** A query builder's chain, which a session may be handed before it is built. */
public interface Buildable extends Value.Opaque {
  /** The statement so far; empty while it lacks a part that the builder's types insist on. */
  Optional<Statement> statement();

  /**
   * What the chain is after a loop, given what it was before it. One pass has been applied, so the
   * clauses that differ stand for any number, and must become a hole.
   */
  Value repeated(Buildable before, Loop loop);
}
