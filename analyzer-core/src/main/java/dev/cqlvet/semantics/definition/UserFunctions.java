package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.ColumnDefinition;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.print.DefinitionPrinter;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Optional;

/** CREATE FUNCTION. The body is not compiled. */
record UserFunctions(Context context, Change change) {
  TypedStatement.SchemaChange create(Definition.CreateFunction create) {
    Keyspace keyspace = change.home(create.name());
    Signatures signatures = new Signatures(context, keyspace);
    Name language = create.language();
    if (!language.value().equalsIgnoreCase("java")
        && !language.hasHole()
        && !context.allows(Leniency.OLD_FORMS)) {
      throw invalid(
          language.range(),
          "a function cannot be written in " + name(language),
          "since Cassandra 5.0, the only language is java");
    }
    Definitions.requireDistinct(create.parameters(), "the parameter");
    Routine routine =
        new Routine(
            create.name().name().value(),
            signatures.types(create.parameters().stream().map(ColumnDefinition::type).toList()),
            signatures.type(create.returns()),
            create.calledOnNull() ? Routine.Kind.CALLED_ON_NULL : Routine.Kind.NULL_ON_NULL,
            List.of(),
            Optional.empty(),
            DefinitionPrinter.print(create));
    return new Routines(change)
        .add(
            keyspace,
            create.name().name(),
            routine,
            Routines.Clash.of(create.name(), create.orReplace(), create.ifNotExists()));
  }
}
