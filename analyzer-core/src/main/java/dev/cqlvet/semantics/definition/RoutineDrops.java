package dev.cqlvet.semantics.definition;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.Words;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Refusal;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Fit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** DROP of a function or an aggregate. */
record RoutineDrops(Context context, Change change) {
  TypedStatement.SchemaChange drop(Definition.Drop drop) {
    change.requireOwn(drop.name());
    Name name = drop.name().name();
    Keyspace keyspace = context.catalog().keyspace(context.catalog().keyspaceOf(drop.name()));
    List<Routine> named =
        keyspace.routines().stream()
            .filter(routine -> routine.name().equals(name.value()))
            .toList();
    if (named.size() > 1 && drop.signature().isEmpty()) {
      throw invalid(
          name.range(),
          "there are " + named.size() + " functions called " + name(name),
          "add the types of the parameters: f(int, text)");
    }
    boolean aggregate = drop.kind() == Definition.Kind.AGGREGATE;
    Optional<List<CqlType>> signature =
        drop.signature()
            .filter(_ -> context.catalog().mayExist(keyspace.name()))
            .map(written -> new Signatures(context, keyspace).types(written));
    Optional<Routine> found =
        named.stream()
            .filter(routine ->
                routine.isAggregate() == aggregate && signature.map(routine::takes).orElse(true))
            .findFirst();
    if (found.isEmpty()) {
      if (!drop.ifExists()
          && context.catalog().isAbsent(drop.name())
          && Signatures.areKnown(signature.orElse(List.of()))) {
        throw Signatures.missing(keyspace, name, aggregate ? "aggregate" : "function", signature);
      }
      return change.skipped(keyspace.name());
    }
    Routine routine = found.get();
    Stream<String> aggregates =
        keyspace.routines().stream()
            .filter(
                other -> other.uses().stream().anyMatch(used -> Routines.isOverload(used, routine)))
            .map(Routine::name);
    Stream<String> masked =
        keyspace.tables().stream()
            .filter(table -> table.columns().stream().anyMatch(column -> masks(routine, column)))
            .map(Table::name);
    List<String> users = Stream.concat(aggregates, masked).toList();
    if (!users.isEmpty()) {
      throw invalid(
          name.range(),
          "the function " + name(name) + " is still in use",
          "first drop or change " + Refusal.names(users));
    }
    return change.to(keyspace.withRoutines(Routines.without(keyspace, routine).toList()));
  }

  private static boolean masks(Routine routine, Column column) {
    String call = Words.quote(routine.name()) + "(";
    return column
            .mask()
            .filter(mask -> mask.startsWith(call) || mask.contains("." + call))
            .isPresent()
        && !routine.parameters().isEmpty()
        && Fit.of(column.type(), routine.parameters().getFirst()) == Fit.EXACT;
  }
}
