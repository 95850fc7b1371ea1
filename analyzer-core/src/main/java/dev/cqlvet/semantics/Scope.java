package dev.cqlvet.semantics;

import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.typed.TypedStatement;

/** What a statement sees: a schema, and the keyspace in use or {@link Keyspace#UNNAMED}. */
public record Scope(Schema schema, String keyspace) {
  public static Scope of(Schema schema) {
    return new Scope(schema, Keyspace.UNNAMED);
  }

  /** This scope, allowing that more exists than is known. */
  public Scope open() {
    return new Scope(schema.open(), keyspace);
  }

  /** What the next statement of a script sees. */
  public Scope after(Verdict verdict) {
    return switch (verdict) {
      case Verdict.Accepted(TypedStatement.SchemaChange change, _) ->
          new Scope(change.schema(), keyspace);
      case Verdict.Accepted(TypedStatement.Use use, _) -> new Scope(schema, use.keyspace());
      // What could not be read may have created anything.
      case Verdict.Unread _ -> open();
      case Verdict.Accepted _, Verdict.Rejected _ -> this;
    };
  }
}
