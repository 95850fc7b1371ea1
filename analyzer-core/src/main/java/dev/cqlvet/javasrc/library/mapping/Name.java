package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.source.Span;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The name of a keyspace, table or column.
 *
 * @param value a constant text, as CQL; anything else if the name is known only at run time
 * @param at what decides it
 */
public record Name(Value value, Span at) {
  /** The name that the server stores in just this way. */
  public static Name exact(String stored, Span at) {
    return new Name(Text.generated(Words.quote(stored), at), at);
  }

  public static Name unknown(World world, Span at) {
    return new Name(world.unknown(JavaType.STRING, at), at);
  }

  /** The name that a function makes of a string, if that is known. */
  public static Name of(Argument given, UnaryOperator<String> stored) {
    return Text.constantOf(given.value())
        .map(name -> exact(stored.apply(name), given.at()))
        .orElseGet(() -> new Name(given.value(), given.at()));
  }

  public Optional<String> cql() {
    return Text.constantOf(value);
  }

  /** The name in a statement that is written at a place. */
  public Clause in(Span statement) {
    return cql()
        .map(known -> Clause.of(known, statement))
        .orElseGet(() -> Clause.of(Text.quoted(value, at)));
  }
}
