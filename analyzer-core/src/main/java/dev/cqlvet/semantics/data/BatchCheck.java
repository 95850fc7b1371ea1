package dev.cqlvet.semantics.data;

import static dev.cqlvet.semantics.lookup.Refusal.invalid;
import static dev.cqlvet.semantics.lookup.Refusal.name;

import dev.cqlvet.cql.ast.IfClause;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.cql.ast.Using;
import dev.cqlvet.schema.Keyspace;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.SystemTables;
import dev.cqlvet.semantics.typed.TypedStatement;
import dev.cqlvet.semantics.value.Values;
import java.util.List;
import java.util.Optional;

/** Checks and types a batch. */
public record BatchCheck(Context context, Statement.Batch source) {
  public TypedStatement.Batch check() {
    List<IfClause> guards =
        source.members().stream().flatMap(member -> member.condition().stream()).toList();
    List<TypedStatement.Write> members =
        source.members().stream()
            .map(member -> new WriteCheck(context, member, guards).check())
            .toList();
    source
        .using()
        .flatMap(Using::ttl)
        .ifPresent(ttl -> {
          throw invalid(
              ttl.range(), "a batch cannot have a TTL", "give each write in it USING TTL");
        });
    Optional<Using.Option> timestamp = source.using().flatMap(Using::timestamp);
    timestamp.ifPresent(option -> checkTimestamp(option, members));
    checkKinds(members.stream().filter(member -> member.table().isComplete()).toList());
    if (isConditional(members)) {
      new ConditionalBatch(members).check();
    }
    Values values = new Values(context, Table.unknown(Keyspace.UNNAMED, ""));
    return new TypedStatement.Batch(
        source.kind(),
        members,
        timestamp.map(option -> WriteCheck.timestamp(values, option)),
        source);
  }

  private void checkTimestamp(Using.Option timestamp, List<TypedStatement.Write> members) {
    if (isConditional(members)) {
      throw WriteCheck.timestampWithCondition(timestamp);
    }
    if (source.kind() == Statement.Batch.Kind.COUNTER
        || members.stream().anyMatch(member -> member.table().hasCounters())) {
      throw invalid(
          timestamp.range(),
          "a batch of counter updates cannot have a timestamp",
          "remove the USING clause");
    }
    if (members.stream().anyMatch(member -> member.timestamp().isPresent())) {
      throw invalid(
          timestamp.range(),
          "both this batch and a write in it have a timestamp",
          "give it to the batch or to its writes");
    }
  }

  private void checkKinds(List<TypedStatement.Write> members) {
    for (TypedStatement.Write member : members) {
      Table table = member.table();
      Range range = member.source().table().range();
      boolean counts =
          switch (source.kind()) {
            case LOGGED -> false;
            case COUNTER -> true;
            case UNLOGGED -> members.getFirst().table().hasCounters();
          };
      if (table.hasCounters() != counts) {
        throw invalid(
            range,
            counts
                ? name(table) + " has no counters, so it cannot be in a batch of counter updates"
                : name(table)
                    + " has counters, which cannot be in a logged batch or beside other writes",
            "put counter updates in a BEGIN COUNTER BATCH of their own");
      }
      if (SystemTables.isVirtual(table.keyspace())
          && (source.kind() == Statement.Batch.Kind.LOGGED
              || !members.stream()
                  .allMatch(other -> SystemTables.isVirtual(other.table().keyspace())))) {
        throw invalid(
            range,
            "a virtual table cannot be in a logged batch or beside other tables",
            "send this write by itself");
      }
    }
  }

  private static boolean isConditional(List<TypedStatement.Write> members) {
    return members.stream().anyMatch(member -> member.condition().isPresent());
  }
}
