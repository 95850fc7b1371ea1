package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.print.DefinitionPrinter;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Fit;
import dev.cqlvet.semantics.value.Receiver;
import dev.cqlvet.semantics.value.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** CREATE AGGREGATE. */
record UserAggregates(Context context, Change change) {
  TypedStatement.SchemaChange create(Definition.CreateAggregate create) {
    Keyspace keyspace = change.home(create.name());
    Signatures signatures = new Signatures(context, keyspace);
    List<CqlType> parameters = signatures.types(create.parameters());
    CqlType state = signatures.type(create.stateType());
    Optional<Routine> step =
        function(
            keyspace,
            create.stateFunction(),
            Stream.concat(Stream.of(state), parameters.stream()).toList());
    Optional<Routine> last =
        create.finalFunction().flatMap(name -> function(keyspace, name, List.of(state)));
    Optional<Expr> initial =
        create
            .initial()
            .map(term ->
                new Values(context, Table.unknown(keyspace.name(), ""))
                    .bind(term, new Receiver("INITCOND", state)))
            .filter(value -> !(value instanceof Expr.Null));
    if (step.isPresent()
        && Fit.of(step.get().returns(), state) != Fit.EXACT
        && state.isKnown()
        && step.get().returns().isKnown()) {
      throw invalid(
          create.stateFunction().range(),
          "the state function returns "
              + step.get().returns()
              + ", but the state is of type "
              + state,
          "make it return the state's type");
    }
    if (step.isPresent() && step.get().kind() == Routine.Kind.NULL_ON_NULL && initial.isEmpty()) {
      throw invalid(
          create.stateFunction().range(),
          "the state would stay null, since "
              + name(create.stateFunction())
              + " returns null on null input",
          "add an INITCOND");
    }
    CqlType returns =
        create.finalFunction().isEmpty()
            ? state
            : last.map(Routine::returns).orElse(CqlType.Unknown.TYPE);
    Routine routine =
        new Routine(
            create.name().name().value(),
            parameters,
            returns,
            Routine.Kind.AGGREGATE,
            Stream.concat(step.stream(), last.stream()).toList(),
            initial.map(value -> TermPrinter.print(value.source())),
            DefinitionPrinter.print(create));
    return new Routines(change)
        .add(
            keyspace,
            create.name().name(),
            routine,
            Routines.Clash.of(create.name(), create.orReplace(), create.ifNotExists()));
  }

  private Optional<Routine> function(Keyspace keyspace, Name name, List<CqlType> parameters) {
    Optional<Routine> found =
        keyspace.routines().stream()
            .filter(routine ->
                routine.name().equals(name.value())
                    && !routine.isAggregate()
                    && routine.takes(parameters))
            .findFirst();
    if (found.isEmpty()
        && context.catalog().isExhaustive(keyspace.name())
        && !name.hasHole()
        && Signatures.areKnown(parameters)) {
      throw Signatures.missing(keyspace, name, "function", Optional.of(parameters));
    }
    return found;
  }
}
