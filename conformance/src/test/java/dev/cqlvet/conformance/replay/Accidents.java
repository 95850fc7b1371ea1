package dev.cqlvet.conformance.replay;

import dev.cqlvet.cql.Words;
import dev.cqlvet.executor.Executor;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.result.Step;
import dev.cqlvet.executor.result.StoredCell;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Dialect;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the steps of a script at which the server's answer says nothing about the executor. */
record Accidents(String script, List<Step> all, List<Answer> model, List<Answer> server) {
  /** The server's bugs that random histories meet, and that the executor refuses to copy. */
  private static final List<String> REFUSED_BUGS =
      List.of(
          "a filter on a vector beside a storage-attached index",
          "whose view asks for an empty key");

  /** Nobody knows what a write left that crashed the server, so no step after it counts. */
  Set<Integer> steps() {
    int lastKnown =
        IntStream.range(0, all.size())
            .filter(i -> crashed(i) && !all.get(i).cql().startsWith("SELECT"))
            .findFirst()
            .orElse(all.size());
    return IntStream.range(0, all.size())
        .filter(i -> !model.get(i).equals(server.get(i)))
        .filter(i -> i > lastKnown || crashed(i) || isRefusedBug(i) || readsByTheRealClock(i))
        .boxed()
        .collect(Collectors.toSet());
  }

  private boolean crashed(int step) {
    return server.get(step).equals(Answer.SERVER_FAULT);
  }

  private boolean isRefusedBug(int step) {
    return all.get(step).outcome() instanceof Outcome.NotModelled(String feature)
        && REFUSED_BUGS.stream().anyMatch(feature::contains);
  }

  /**
   * A storage-attached index tests rows by the server's real clock, which a replay cannot move, so
   * that to it a cell is live that has expired for the rest of the query.
   */
  private boolean readsByTheRealClock(int step) {
    if (!(verdict(step) instanceof Verdict.Accepted(TypedStatement.Select query, _))
        || !(all.get(step).outcome() instanceof Outcome.Rows)) {
      return false;
    }
    List<String> tested =
        query.where().stream().flatMap(test -> test.columns().stream()).map(Column::name).toList();
    boolean usesSai =
        query.table().indexes().stream()
            .anyMatch(
                index -> index.kind() == Index.Kind.SAI && tested.stream().anyMatch(index::covers));
    return usesSai
        && expiredColumns(step, query.table())
            .anyMatch(name -> tested.stream().map(Words::quote).anyMatch(name::equals));
  }

  private Stream<String> expiredColumns(int step, Table table) {
    return Executor.trace(script).get(step).rows().stream()
        .filter(row -> row.table().equals(table.name()))
        .flatMap(row -> row.cells().stream())
        .filter(cell -> cell.state() instanceof StoredCell.Expired)
        .map(cell -> cell.name().replaceFirst("(?s)\\[.*", ""));
  }

  private Verdict verdict(int step) {
    Validator validator = new Validator(Dialect.CASSANDRA_5);
    Scope scope = Scope.of(Schema.UNKNOWN);
    for (Step earlier : all.subList(0, step)) {
      scope = scope.after(validator.check(earlier.cql(), scope));
    }
    return validator.check(all.get(step).cql(), scope);
  }
}
