package dev.cqlvet.analysis.model;

import dev.cqlvet.schema.Schema;
import dev.cqlvet.semantics.typed.TypedStatement.SchemaChange;
import java.util.List;

/** DDL that is known to run in this order: a script, a migration sequence or one Java method. */
public record SchemaHistory(List<Step> steps) {
  /** One accepted statement, with the schema that it met and what it made of it. */
  public record Step(Written.Source source, Schema before, SchemaChange change) {}
}
