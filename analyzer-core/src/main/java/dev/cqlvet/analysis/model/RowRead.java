package dev.cqlvet.analysis.model;

import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.typed.TypedStatement;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A getter that is called on a row of a known query.
 *
 * @param event the call
 * @param queries what the row may come from: one query, or its variants
 */
public record RowRead(Event.RowRead event, List<QueryRun> queries) {
  public Value.Column getter() {
    return event.column();
  }

  /** The position of what the getter asks for among a query's results, if it is among them. */
  public Optional<Integer> positionIn(TypedStatement.Select query) {
    Value asked = getter().column();
    List<String> columns = columnsOf(query);
    return IntStream.range(0, columns.size())
        .filter(i ->
            asked.number().equals(OptionalLong.of(i))
                || Text.constantOf(asked)
                    .filter(name -> DriverNames.match(name, columns.get(i)))
                    .isPresent())
        .boxed()
        .findFirst();
  }

  /** The names of the columns in a query's rows. */
  public static List<String> columnsOf(TypedStatement.Select query) {
    return query.source().json()
        ? List.of("[json]")
        : query.results().stream().map(TypedStatement.Result::name).toList();
  }
}
