package dev.cqlvet.executor.write;

import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.read.Evaluator;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.storage.LiveRow;
import dev.cqlvet.executor.storage.PartitionKey;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Works out what a statement or a batch writes, and changes nothing itself. */
public record Writer(Clock clock, Function<Table, TableView> views) {
  /** What the client is told, and what is to be stored. */
  public record Plan(Outcome outcome, List<Mutation> mutations) {}

  private record Target(String keyspace, String table, PartitionKey key) {}

  /** Plans writes that share a default timestamp. None of them sees what another writes. */
  public Plan plain(List<TypedStatement.Write> writes, long timestamp) {
    Map<Target, Mutation> mutations = new LinkedHashMap<>();
    Evaluator terms = new Evaluator(clock);
    for (TypedStatement.Write write : writes) {
      long own =
          write
              .timestamp()
              .map(given -> terms.required(given, "a timestamp").asLong())
              .orElse(timestamp);
      Edit edit = Edit.of(write, own, terms);
      Table table = write.table();
      List<PartitionKey> partitions = edit.partitions();
      for (PartitionKey key : edit.namesNothing() ? List.<PartitionKey>of() : partitions) {
        Mutation mutation =
            mutations.computeIfAbsent(
                new Target(table.keyspace(), table.name(), key), _ -> new Mutation(table, key));
        edit.addTo(mutation.update(), stored(table, key));
      }
    }
    return new Plan(new Outcome.Done(), List.copyOf(mutations.values()));
  }

  /**
   * Plans writes of which one has a condition. They get the server's time, whatever the client or a
   * member of the batch says.
   */
  public Plan conditional(TypedStatement statement) {
    Transaction transaction =
        new Transaction(
            statement.writes().stream()
                .map(write -> Edit.of(write, clock.micros(), new Evaluator(clock)))
                .toList(),
            views);
    Optional<Outcome> failure = transaction.failure(statement);
    if (failure.isPresent()) {
      return new Plan(failure.get(), List.of());
    }
    return new Plan(Transaction.applied(), List.of(transaction.mutation(clock.micros())));
  }

  private Edit.Source stored(Table table, PartitionKey key) {
    return new Edit.Source() {
      @Override
      public Optional<LiveRow> statics() {
        return Optional.of(views.apply(table).statics(key));
      }

      @Override
      public Optional<LiveRow> row(List<Value> clustering) {
        return views.apply(table).row(key, clustering);
      }
    };
  }
}
