package dev.cqlvet.javasrc.value;

import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Loop;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A query builder's chain, which a session may be handed before it is built. */
public interface Buildable extends Value.Opaque {
  /** The statement so far; empty while it lacks a part that the builder's types insist on. */
  Optional<Statement> statement();

  /**
   * What the chain is after a loop, given what it was before it. One pass has been applied, so the
   * clauses that differ stand for any number, and must become a hole.
   */
  Value repeated(Buildable before, Loop loop);

  /**
   * One chain for two that grew from one on different branches, each known by its tests, so that
   * ten optional clauses do not make a thousand alternatives. Null for any others.
   */
  @Nullable Value fused(List<Guard> mine, Buildable other, List<Guard> theirs);

  /** Whether a type is the builder's for another kind of statement. */
  boolean cannotBe(JavaType other);

  /** The chain as unread code may send it, with more restrictions or columns. */
  Value opened(Text unknown);

  /** What a mutable chain is after unread code may have added something. */
  Value changed(Text unknown);
}
