package dev.cqlvet.executor;

import dev.cqlvet.cql.ast.AccessControl;
import dev.cqlvet.cql.ast.Alteration;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.ast.Statement;
import dev.cqlvet.executor.function.Clock;
import dev.cqlvet.executor.read.Evaluator;
import dev.cqlvet.executor.read.MaterializedView;
import dev.cqlvet.executor.read.Query;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.result.StoredRow;
import dev.cqlvet.executor.script.Consistency;
import dev.cqlvet.executor.storage.Database;
import dev.cqlvet.executor.storage.TableView;
import dev.cqlvet.executor.write.Mutation;
import dev.cqlvet.executor.write.Writer;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Runs typed statements on the stored data. */
final class Cluster {
  private final Database database = new Database();
  private final Clock clock;
  private Schema schema = Schema.EMPTY;
  private Duration lag = Duration.ZERO;

  Cluster(Clock clock) {
    this.clock = clock;
  }

  void lagBy(Duration time) {
    lag = time;
  }

  /** Notes that something that is not modelled may have written to any table. */
  void doubtAll(String feature) {
    doubt(schema.tables(), feature);
  }

  private void doubt(List<Table> tables, String feature) {
    tables.forEach(table -> database.data(table).doubt(feature));
  }

  List<StoredRow> inspect() {
    return database.inspect(schema, clock);
  }

  Outcome execute(TypedStatement statement, Delivery delivery) {
    switch (statement) {
      case TypedStatement.Select select -> {
        return select(select, delivery);
      }
      case TypedStatement.Write _, TypedStatement.Batch _ -> {
        return write(statement, delivery);
      }
      case TypedStatement.Truncate truncate -> database.data(truncate.table()).clear();
      case TypedStatement.SchemaChange change -> follow(change);
      case TypedStatement.Other(Statement.Describe _) -> throw Refusal.notModelled("DESCRIBE");
      case TypedStatement.Other(AccessControl access) when access.isListing() ->
          throw Refusal.notModelled("lists of roles and permissions");
      case TypedStatement.Use _, TypedStatement.Other _ -> {}
    }
    return new Outcome.Done();
  }

  private Outcome select(TypedStatement.Select select, Delivery delivery) {

    if (delivery.consistency() == Consistency.ANY) {
      throw Refusal.rejected("ANY is a consistency level for writes only");
    }
    Query query = new Query(select, view(select.table(), delivery.consistency().replicas()), clock);
    if (query.cannotBePaged() && delivery.isPaged()) {
      throw Refusal.rejected(
          "ORDER BY with IN on the partition key cannot be paged: sort in the client, or turn paging off");
    }
    return delivery.read(query.run());
  }

  private Outcome write(TypedStatement statement, Delivery delivery) {
    List<TypedStatement.Write> writes = statement.writes();
    if (delivery.consistency() == Consistency.SERIAL
        || delivery.consistency() == Consistency.LOCAL_SERIAL) {
      throw Refusal.rejected(delivery.consistency() + " is not a consistency level for a write");
    }
    boolean conditional = writes.stream().anyMatch(write -> write.condition().isPresent());
    int replicas =
        Math.max(
            delivery.consistency().replicas(), conditional ? Consistency.SERIAL.replicas() : 0);
    Writer writer = new Writer(clock, table -> view(table, Math.max(1, replicas)));
    try {
      writes.forEach(write -> requireUserTable(write.table()));
      Writer.Plan plan =
          conditional
              ? writer.conditional(statement)
              : writer.plain(writes, timestamp(statement, delivery));
      Optional<Table> blocking = blockingView(plan);
      if (blocking.isPresent()) {
        throw conditional
            ? Refusal.notModelled(
                "a condition on a table whose view asks for an empty key, which the server leaves half done")
            : Refusal.rejected(
                "the view `" + blocking.get().name() + "` asks for an empty partition key");
      }
      for (Mutation mutation : plan.mutations()) {
        database
            .data(mutation.table())
            .write(mutation.key(), mutation.update(), replicas, lag, clock);
      }
      return plan.outcome();
    } catch (Refusal refusal) {
      if (refusal.outcome() instanceof Outcome.NotModelled(String feature)) {
        doubt(writes.stream().map(TypedStatement.Write::table).toList(), "a write with " + feature);
      }
      throw refusal;
    }
  }

  /** A view on which the server fails to make one of the mutations. */
  private Optional<Table> blockingView(Writer.Plan plan) {
    for (Mutation mutation : plan.mutations()) {
      Table base = mutation.table();
      for (Table view : schema.keyspace(base.keyspace()).orElseThrow().viewsOf(base.name())) {
        if (new MaterializedView(view, view.view().orElseThrow())
            .blocksWrites(base, schema, clock)) {
          return Optional.of(view);
        }
      }
    }
    return Optional.empty();
  }

  private long timestamp(TypedStatement statement, Delivery delivery) {
    Optional<Expr> given =
        statement instanceof TypedStatement.Batch batch ? batch.timestamp() : Optional.empty();
    return given
        .map(expr -> new Evaluator(clock).required(expr, "a timestamp").asLong())
        .orElse(delivery.timestamp());
  }

  private void follow(TypedStatement.SchemaChange change) {
    Optional<Table> changed = change.table().flatMap(name -> schema.find(change.keyspace(), name));
    changed
        .filter(_ -> change.effect() == TypedStatement.Effect.APPLIED)
        .ifPresent(table -> database.data(table).flush());
    if (change.source() instanceof Definition.Drop) {
      database.retain(change.schema());
    } else if (change.source() instanceof Definition.AlterTable alter
        && alter.change() instanceof Alteration.Remove removal) {
      changed.ifPresent(table -> drop(removal, table));
    }
    schema = change.schema();
  }

  private void drop(Alteration.Remove removal, Table table) {
    removal.columns().stream()
        .flatMap(name -> table.column(name.value()).stream())
        .forEach(column -> database.data(table).dropColumn(column.name(), clock.micros()));
  }

  private TableView view(Table table, int replicas) {
    requireUserTable(table);
    if (table.view().isPresent()) {
      Table.View definition = table.view().get();
      Table base = schema.find(table.keyspace(), definition.base()).orElseThrow();
      return new MaterializedView(table, definition).read(view(base, replicas), schema, clock);
    }
    return database.data(table).view(table, clock, replicas);
  }

  private void requireUserTable(Table table) {
    if (schema.keyspace(table.keyspace()).isEmpty()) {
      throw Refusal.notModelled("the server's own tables");
    }
    if (!table.isComplete() || table.options().compactStorage()) {
      throw Refusal.notModelled(
          "a table with COMPACT STORAGE, or whose definition has a placeholder");
    }
  }
}
