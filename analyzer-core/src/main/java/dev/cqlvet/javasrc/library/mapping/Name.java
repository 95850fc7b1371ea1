package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.driver.Identifier;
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

  /** The name that a string or a {@code CqlIdentifier} gives as CQL. */
  public static Name given(Argument name) {
    Value value = name.value() instanceof Identifier identifier ? identifier.cql() : name.value();
    return of(new Argument(value, name.at()), Words::stored);
  }

  public Optional<String> cql() {
    return Text.constantOf(value);
  }

  /** The name as a {@code CqlIdentifier} that a call gives. */
  public Value identifier(Span call) {
    return new Identifier(in(call).text());
  }

  /** The name where it is decided, which is the line to change if the table has no such column. */
  public Clause inPlace() {
    return in(at);
  }

  /** The name in a statement that is written at a place. */
  public Clause in(Span statement) {
    return cql()
        .map(known -> Clause.of(known, statement))
        .orElseGet(() -> Clause.of(Text.quoted(value, at)));
  }
}
